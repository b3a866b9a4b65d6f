import { operatorMessageOf } from "@turnfold/protocol";
import type { Runtime } from "./runtime.ts";

/** Runs bookkeeping whose failure must not fail the command that has already been stored. */
export async function inBackground(
  { observe }: Runtime,
  during: string,
  work: Promise<unknown>,
): Promise<void> {
  await work.catch((error: unknown) =>
    observe({ type: "background_error", during, errorMessage: operatorMessageOf(error) }),
  );
}
