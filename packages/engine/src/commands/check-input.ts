import { type Format, sizeOfJson } from "@turnfold/core";
import { nestsDeeperThan } from "@turnfold/formats";
import { type Message, type MessageView, TurnfoldError } from "@turnfold/protocol";
import { isContainer } from "@turnfold/protocol/json";
import type { Steps } from "@turnfold/slices";
import type { Limits } from "../config.ts";
import type { Runtime } from "../runtime.ts";

/** Far above what these fields may hold once stored. It only bounds the work of checking them. */
const MOST_OPTION_CHARACTERS = 250_000;

/** It takes a request that is not validated yet, because a schema reports every bad item of a long list. */
export function assertRequestSize(limits: Limits, request: unknown): void {
  const { messages, input, ids, settings, metadata } = (request ?? {}) as Record<string, unknown>;
  for (const [field, list] of Object.entries({ messages, input, ids })) {
    if (Array.isArray(list) && list.length > limits.requestMessages) {
      const limit = `${limits.requestMessages} items (limits.requestMessages)`;
      throw new TurnfoldError("too_large", `${field}: a request may hold at most ${limit}`);
    }
  }
  for (const [field, value] of Object.entries({ settings, metadata })) {
    if (sizeOfJson(value) > MOST_OPTION_CHARACTERS)
      throw new TurnfoldError("too_large", `${field}: larger than ${MOST_OPTION_CHARACTERS} characters`);
  }
}

export function assertNesting({ limits }: Runtime, value: unknown, place: string): void {
  if (nestsDeeperThan(value, limits.nesting)) {
    throw new TurnfoldError(
      "too_large",
      `${place}: is nested more than ${limits.nesting} levels deep (limits.nesting)`,
    );
  }
}

/** Work on one message cannot be paused, and costs more for each of its values than for any length of text. */
export function assertMessageSize(runtime: Runtime, message: unknown, place: string): void {
  assertNesting(runtime, message, place);
  const { messageValues } = runtime.limits;
  if (valuesLeft(message, messageValues) < 0)
    throw new TurnfoldError(
      "too_large",
      `${place}: holds more than ${messageValues} JSON values (limits.messageValues)`,
    );
}

function valuesLeft(value: unknown, allowed: number): number {
  if (!isContainer(value)) return allowed - 1;
  for (const item of Array.isArray(value) ? value : Object.values(value))
    if ((allowed = valuesLeft(item, allowed)) < 0) break;
  return allowed - 1;
}

export function* checkedView(
  runtime: Runtime,
  format: Format,
  message: Message,
  index: number,
): Steps<MessageView> {
  const place = `messages[${index}]`;
  assertMessageSize(runtime, message, place);
  yield;
  format.validate(message, place);
  yield;
  return format.view(message);
}
