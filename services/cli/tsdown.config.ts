import { globSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { defineConfig, type Rolldown } from "tsdown";

const fromApi = createRequire(new URL("../api/package.json", import.meta.url));
const fromBullBoard = createRequire(fromApi.resolve("@bull-board/api"));
const bullBoardUi = dirname(fromBullBoard.resolve("@bull-board/ui/package.json"));

const BULL_BOARD_LOOKUP = "eval(`require.resolve('@bull-board/ui/package.json')`)";

/** Bull Board finds its pages in a package that a bundle does not have, so it is pointed at a copy of them. */
const bullBoardPages: Rolldown.Plugin = {
  name: "bull-board-pages",
  transform: {
    filter: { code: BULL_BOARD_LOOKUP },
    handler: (code) => code.replace(BULL_BOARD_LOOKUP, "`${__dirname}/bull-board/package.json`"),
  },
};

/** The bundled packages' licenses ask that their notices go with every copy. */
const licenseNotices: Rolldown.Plugin = {
  name: "license-notices",
  generateBundle() {
    const folders = [...this.getModuleIds()].flatMap(
      (id) => /^\/.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? [],
    );
    const notices = [...new Set([...folders, bullBoardUi])].map((folder) => {
      const read = (file: string): string => readFileSync(join(folder, file), "utf8");
      const { name, version, license } = JSON.parse(read("package.json")) as Record<string, string>;
      const texts = globSync("{LICEN[SC]E,licen[sc]e,NOTICE}{,.*,-*}", { cwd: folder }).map(read);
      return [`# ${name} ${version} (${license})`, ...texts].join("\n\n");
    });
    this.emitFile({
      type: "asset",
      fileName: "THIRD-PARTY-LICENSES.txt",
      source: notices.sort().join("\n\n"),
    });
  },
};

export default defineConfig({
  entry: "src/main.ts",
  platform: "node",
  target: "node24",
  fixedExtension: false,
  dts: false,
  shims: true,
  report: false,
  deps: { alwaysBundle: () => true, onlyBundle: false },
  // Its default entry loads its own files in a way that no bundler can follow.
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
  copy: [{ from: join(bullBoardUi, "dist"), to: "dist/bull-board" }],
  plugins: [bullBoardPages, licenseNotices],
});
