import {
  extendChain,
  fingerprintOf,
  isPlaceholderMessage,
  parseCursor,
  type SentHistory,
  type SentMessage,
  storedRole,
} from "@turnfold/core";
import type { Message, SyncRequest } from "@turnfold/protocol";
import { mapInSlices } from "@turnfold/summarizer";
import { checkMessage } from "../commands/check-input.ts";
import type { Runtime } from "../runtime.ts";

/** Checks a request's messages, and works out what each is known by. */
export async function readHistory(runtime: Runtime, request: SyncRequest): Promise<SentHistory> {
  const format = runtime.deps.formatNamed(request.format);
  const after = request.after === undefined ? undefined : parseCursor(request.after);
  const skipped = after?.count ?? 0;
  const leadingSystem: Message[] = [];
  const messages: SentMessage[] = [];
  await mapInSlices(request.messages, (message, index) => {
    checkMessage(runtime, format, message, index);
    const view = format.view(message);
    if (view.role === "system" && index === leadingSystem.length) leadingSystem.push(message);
    else if (!isPlaceholderMessage(view)) {
      const fingerprint = fingerprintOf(view, runtime.deps.digest);
      messages.push({
        message,
        view,
        role: storedRole(view.role, format),
        fingerprint,
        index: skipped + index,
      });
    }
  });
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
