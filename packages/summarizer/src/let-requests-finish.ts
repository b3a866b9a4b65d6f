import { setImmediate } from "node:timers/promises";
import { giveWay } from "@turnfold/slices";

const MANY_MESSAGES = 2000;

/** For after a step over `messages`. */
export function letRequestsFinish(messages: readonly unknown[]): Promise<void> {
  return messages.length < MANY_MESSAGES ? setImmediate() : giveWay();
}
