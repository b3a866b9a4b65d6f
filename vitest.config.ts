import { join } from "node:path";
import { defineConfig } from "vitest/config";
import client from "./packages/client/package.json" with { type: "json" };
import embedded from "./packages/embedded/package.json" with { type: "json" };

// The two libraries name their sources under the `source` condition. Vitest would apply that condition to
// every dependency, and one of Pi's then points at files that it does not ship.
const librarySources = Object.entries({ client, embedded }).flatMap(([folder, { name, exports }]) =>
  Object.entries(exports).map(([subpath, { source }]) => ({
    find: new RegExp(`^${name}${subpath.slice(1)}$`),
    replacement: join(import.meta.dirname, "packages", folder, source),
  })),
);

export default defineConfig({
  resolve: { alias: librarySources },
  test: {
    include: ["{packages,services}/*/src/**/*.test.ts", "test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
