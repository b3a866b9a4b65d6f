import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { defineConfig } from "tsdown";

const fromApi = createRequire(new URL("../api/package.json", import.meta.url));
const fromBullBoard = createRequire(fromApi.resolve("@bull-board/api"));
const bullBoardUi = dirname(fromBullBoard.resolve("@bull-board/ui/package.json"));

/** Bull Board finds its pages in a package that a bundle does not have, so it is pointed at a copy of them. */
const BULL_BOARD_LOOKUP = "eval(`require.resolve('@bull-board/ui/package.json')`)";

export default defineConfig({
  entry: "src/main.ts",
  platform: "node",
  target: "node24",
  fixedExtension: false,
  dts: false,
  shims: true,
  deps: { alwaysBundle: () => true, onlyBundle: false },
  inputOptions: { resolve: { conditionNames: ["source", "node"] } },
  copy: [{ from: join(bullBoardUi, "dist"), to: "dist/bull-board" }],
  plugins: [
    {
      name: "bull-board-pages",
      transform: {
        filter: { code: BULL_BOARD_LOOKUP },
        handler: (code) => code.replace(BULL_BOARD_LOOKUP, "`${__dirname}/bull-board/package.json`"),
      },
    },
  ],
});
