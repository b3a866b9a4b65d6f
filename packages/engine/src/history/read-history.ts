import { extendChain, fingerprintOf, isPlaceholderMessage, type Leaf, ROOT } from "@turnfold/core";
import { type Message, type MessageView, type SyncRequest, TurnfoldError } from "@turnfold/protocol";
import { checkMessage } from "../commands/check-input.ts";
import { mapInSlices } from "../map-in-slices.ts";
import type { Runtime } from "../runtime.ts";

export interface SentMessage {
  message: Message;
  view: MessageView;
  fingerprint: string;
  /** Its index among the request's messages, the leading system messages aside. */
  index: number;
}

/** Where a request's first message attaches. */
export interface Origin extends Pick<Leaf, "chain" | "depth"> {
  /** How many of the caller's messages come before it, the leading system messages aside. */
  count: number;
}

export interface SentHistory {
  leadingSystem: Message[];
  /** Without the placeholder results of an earlier context, which are ours and not the caller's. */
  messages: SentMessage[];
  /** With them. */
  length: number;
  origin: Origin;
}

export async function readHistory(runtime: Runtime, request: SyncRequest): Promise<SentHistory> {
  const format = runtime.world.formatNamed(request.format);
  const leadingSystem: Message[] = [];
  const messages: SentMessage[] = [];
  await mapInSlices(request.messages, (message, index) => {
    checkMessage(runtime, format, message, index);
    const view = format.view(message);
    if (view.role === "system" && index === leadingSystem.length) leadingSystem.push(message);
    else if (!isPlaceholderMessage(view)) {
      messages.push({
        message,
        view,
        fingerprint: fingerprintOf(view, runtime.world.digest),
        index: index - leadingSystem.length,
      });
    }
  });
  const origin = request.after === undefined ? { ...ROOT, count: 0 } : parseCursor(request.after);
  return { leadingSystem, messages, length: request.messages.length - leadingSystem.length, origin };
}

/** `chains[n]` is the hash of the history up to and including the first `n` messages. */
export async function chainsOf({ world }: Runtime, { origin, messages }: SentHistory): Promise<string[]> {
  let { chain } = origin;
  return [
    chain,
    ...(await mapInSlices(
      messages,
      ({ fingerprint }) => (chain = extendChain(chain, fingerprint, world.digest)),
    )),
  ];
}

export const formatCursor = ({ chain, depth, count }: Origin): string => `${depth}.${count}.${chain}`;

export function unknownCursor(): TurnfoldError {
  return new TurnfoldError(
    "unknown_cursor",
    "after: this session has no such history. Send the whole history",
  );
}

function parseCursor(cursor: string): Origin {
  const [, depth, count, chain] = /^(\d{1,9})\.(\d{1,9})\.([\w-]*)$/.exec(cursor) ?? [];
  if (chain === undefined) throw unknownCursor();
  return { chain, depth: Number(depth), count: Number(count) };
}
