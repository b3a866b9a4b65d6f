import { type Message, type MessageView, type SyncRequest, TurnfoldError } from "@turnfold/protocol";
import type { NewMessage } from "../decide/append-messages.ts";
import type { CallReport } from "../decide/report-usage.ts";
import type { Patience } from "../decide/waiting.ts";
import type { LoggedEntry } from "../log/events.ts";
import type { Trim } from "../log/state.ts";
import type { SentCopy } from "../view/render.ts";
import type { LoggedCompaction } from "../view/standing-compactions.ts";
import type { Identity } from "./align.ts";
import type { StoredMessage } from "./outline.ts";

export interface SentMessage extends Identity, SentCopy {
  view: MessageView;
  redacted?: LoggedEntry["redacted"];
}

/** Stands for the history of an earlier request. */
export interface Cursor {
  threadId: number;
  /** How many messages the caller had, the leading system messages aside. */
  count: number;
  chain: string;
  /** For each message ahead of the summary, by log position: its index among those messages. */
  ahead: Map<number, number>;
  /** How many summaries had been undone. The history may open with one that is undone later. */
  undos: number;
}

/** A request's history. Each message's index counts the caller's whole history. */
export interface SentHistory {
  leadingSystem: Message[];
  /** The indexes of those in which the caller has a redacted text. */
  erasedLeading?: number[];
  /** Without what an earlier context put in: placeholder results, and the summary. */
  messages: SentMessage[];
  /** Of the caller's whole history. */
  length: number;
  after?: Cursor;
}

/** Where a history lies in the session. */
export interface Attachment {
  /** The thread that it has most in common with, if any. */
  threadId?: number;
  /** The log position of the entry that its new messages follow. */
  attachAt: number;
  /** How many of its messages are stored already. */
  known: number;
  revised: Array<{ target: StoredMessage; sent: SentMessage; tokens: number }>;
  removed: StoredMessage[];
  /** Revisions that still apply, but were written after `attachAt`. */
  laterRevisions: LoggedEntry[];
  /** `knownTokens` is the counted size of the stored messages that were sent. */
  trimmed?: { head: Trim["head"]; knownTokens: number };
  /** The compaction whose summary the caller sent back, the entry before its cut, and its index in the history. */
  echoed?: { compaction: LoggedCompaction; anchor: number; index: number };
}

export function formatCursor({ threadId, count, chain, ahead, undos }: Cursor): string {
  const place = [threadId, count, chain, ...[...ahead].map((pair) => pair.join("-"))].join(".");
  return undos > 0 ? `${place}~${undos}` : place;
}

export function parseCursor(cursor: string): Cursor {
  if (!/^\d{1,9}\.\d{1,9}\.[\w-]*(\.\d{1,9}-\d{1,9})*(~\d{1,9})?$/.test(cursor)) throw unknownCursor();
  const [place, undos = 0] = cursor.split("~");
  const [threadId, count, chain, ...pairs] = place!.split(".");
  const ahead = new Map(pairs.map((pair) => pair.split("-").map(Number) as [number, number]));
  return { threadId: Number(threadId), count: Number(count), chain: chain!, ahead, undos: Number(undos) };
}

export function unknownCursor(): TurnfoldError {
  return new TurnfoldError(
    "unknown_cursor",
    "after: this session has no such history. Send the whole history",
  );
}

export interface HistoryInput extends Patience, CallReport {
  request: SyncRequest;
  sent: SentHistory;
  attachment: Attachment;
  /** The messages that are not stored yet. */
  added: readonly NewMessage[];
}
