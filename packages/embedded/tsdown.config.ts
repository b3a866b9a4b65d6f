import { defineConfig } from "tsdown";

export default defineConfig({
  entry: "src/index.ts",
  platform: "node",
  target: "node24",
  fixedExtension: false,
  dts: true,
  tsconfig: "../../tsconfig.json",
  // The workspace's packages are bundled. The build fails if they import one that `dependencies` lacks.
  deps: { onlyBundle: [] },
  copy: "../../LICENSE",
});
