import { availableParallelism } from "node:os";
import { join } from "node:path";
import { configDefaults, defineConfig } from "vitest/config";
import { SlowFilesFirst } from "./test/support/slow-files-first.ts";

const BROWSER_TESTS = "test/dashboard/*.test.ts";

const shared = {
  testTimeout: 60_000,
  hookTimeout: 60_000,
  // The default of one second is too short while other files keep the cores busy.
  expect: { poll: { timeout: 20_000 } },
  // Many tests wait on other processes, so a small machine has room for more workers than cores.
  maxWorkers: Math.max(4, availableParallelism() - 1),
  // A worker loads the tokenizer and the SDKs once, not for each file. So a test must undo any global change.
  isolate: false,
  // This halves the start-up of each `turnfold` process that a test starts.
  env: { NODE_COMPILE_CACHE: join(import.meta.dirname, "node_modules/.cache/compiled") },
};

export default defineConfig({
  test: {
    globalSetup: "test/support/global-setup.ts",
    sequence: { sequencer: SlowFilesFirst },
    projects: [
      {
        extends: false,
        test: {
          ...shared,
          name: "node",
          include: ["{packages,services}/*/src/**/*.test.ts", "test/**/*.test.ts"],
          exclude: [...configDefaults.exclude, BROWSER_TESTS],
        },
      },
      // Apart, so that the page is built only when one of these runs.
      {
        extends: false,
        test: {
          ...shared,
          name: "browser",
          include: [BROWSER_TESTS],
          globalSetup: "test/dashboard/build-page.ts",
        },
      },
    ],
  },
});
