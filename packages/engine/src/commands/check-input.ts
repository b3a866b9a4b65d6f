import { setImmediate } from "node:timers/promises";
import type { Format } from "@turnfold/core";
import { type Message, TurnfoldError } from "@turnfold/protocol";
import type { Runtime } from "../runtime.ts";

const SLICE_MS = 10;

/** `Array.map` that lets other requests run, for input of any size. */
export async function mapInSlices<Input, Output>(
  inputs: readonly Input[],
  map: (input: Input, index: number) => Output,
): Promise<Output[]> {
  const outputs: Output[] = [];
  let sliceEnd = performance.now() + SLICE_MS;
  for (const input of inputs) {
    outputs.push(map(input, outputs.length));
    if (performance.now() < sliceEnd) continue;
    await setImmediate();
    sliceEnd = performance.now() + SLICE_MS;
  }
  return outputs;
}

export function assertNesting({ limits }: Runtime, value: unknown, place: string): void {
  if (nestsDeeperThan(value, limits.nesting)) {
    throw new TurnfoldError(
      "too_large",
      `${place}: is nested more than ${limits.nesting} levels deep (limits.nesting)`,
    );
  }
}

function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (levels === 0) return true;
  for (const key in value)
    if (nestsDeeperThan((value as Record<string, unknown>)[key], levels - 1)) return true;
  return false;
}

export function checkMessage(runtime: Runtime, format: Format, message: Message, index: number): void {
  const place = `messages[${index}]`;
  assertNesting(runtime, message, place);
  format.validate(message, place);
}
