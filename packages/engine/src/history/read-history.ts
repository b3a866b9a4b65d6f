import {
  extendChain,
  isPlaceholderMessage,
  parseCursor,
  type SentHistory,
  type SentMessage,
  storedRole,
} from "@turnfold/core";
import type { Message, SyncRequest } from "@turnfold/protocol";
import { mapInSlices, type Steps } from "@turnfold/slices";
import { checkedView } from "../commands/check-input.ts";
import { fingerprintInSteps } from "../digest.ts";
import type { Runtime } from "../runtime.ts";

/** Checks a request's messages, and works out what each is known by. */
export function* readHistory(runtime: Runtime, request: SyncRequest): Steps<SentHistory> {
  const format = runtime.deps.formatNamed(request.format);
  const after = request.after === undefined ? undefined : parseCursor(request.after);
  const skipped = after?.count ?? 0;
  const leadingSystem: Message[] = [];
  const messages: SentMessage[] = [];
  for (const [index, message] of request.messages.entries()) {
    const view = yield* checkedView(runtime, format, message, index);
    if (view.role === "system" && index === leadingSystem.length) leadingSystem.push(message);
    else if (!isPlaceholderMessage(view)) {
      const fingerprint = yield* fingerprintInSteps(view);
      messages.push({
        message,
        view,
        role: storedRole(view.role, format),
        fingerprint,
        index: skipped + index,
      });
    }
  }
  return { leadingSystem, messages, length: skipped + request.messages.length, after };
}

/** `chains[n]` is the hash of a history that has `start`, and then the first `n` messages. */
export async function chainsOf(
  { deps }: Runtime,
  start: string,
  messages: readonly SentMessage[],
): Promise<string[]> {
  let chain = start;
  return [
    start,
    ...(await mapInSlices(
      messages,
      ({ fingerprint }) => (chain = extendChain(chain, fingerprint, deps.digest)),
    )),
  ];
}
