import { expect } from "vitest";
import type { Exit } from "../support/processes.ts";

/** Bad input gets one line that names the cause, no stack, and nothing on standard output. */
export function expectRefusal(run: Exit, cause: RegExp): void {
  expect(run).toMatchObject({ code: 1, stdout: "" });
  expect(run.stderr).toMatch(/^error: .*\n$/);
  expect(run.stderr).toMatch(cause);
}
