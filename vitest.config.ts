import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { SlowFilesFirst } from "./test/support/slow-files-first.ts";

export default defineConfig({
  test: {
    include: ["{packages,services}/*/src/**/*.test.ts", "test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // The default of one second is too short while other files keep the cores busy.
    expect: { poll: { timeout: 20_000 } },
    // Many tests wait on other processes, so a small machine has room for more workers than cores.
    maxWorkers: Math.max(4, availableParallelism() - 1),
    sequence: { sequencer: SlowFilesFirst },
    // A worker loads the tokenizer and the SDKs once, not for each file. So a test must undo any global change.
    isolate: false,
    // This halves the start-up of each `turnfold` process that a test starts.
    env: { NODE_COMPILE_CACHE: join(import.meta.dirname, "node_modules/.cache/compiled") },
  },
});
