import type { Format } from "@turnfold/core";
import { nestsDeeperThan } from "@turnfold/formats";
import { type Message, TurnfoldError } from "@turnfold/protocol";
import type { Runtime } from "../runtime.ts";

export function assertNesting({ limits }: Runtime, value: unknown, place: string): void {
  if (nestsDeeperThan(value, limits.nesting)) {
    throw new TurnfoldError(
      "too_large",
      `${place}: is nested more than ${limits.nesting} levels deep (limits.nesting)`,
    );
  }
}

export function checkMessage(runtime: Runtime, format: Format, message: Message, index: number): void {
  const place = `messages[${index}]`;
  assertNesting(runtime, message, place);
  format.validate(message, place);
}
