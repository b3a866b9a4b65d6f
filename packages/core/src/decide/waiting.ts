import { operationIdOf } from "../log/work.ts";
import type { ResolvedSettings } from "../tokens/resolve-settings.ts";
import type { Decision } from "./decision.ts";
import { mayDegrade } from "./end-compaction.ts";
import { isOverLimit } from "./room.ts";
import type { Thread } from "./thread.ts";

/** A compaction or a navigation that has started. */
export interface Operation {
  id: string;
  threadId: number;
}

/** A command's answer when it should be made again once an operation has ended. */
export interface Wait {
  waitFor: Operation;
  /** A summary without the model may end it. */
  mayDegrade: boolean;
  settings: ResolvedSettings;
}

/** How far a command that may wait has come. */
export interface Patience {
  waitedMs: number;
  hasWaited: boolean;
  /** It must answer now. */
  timeIsUp: boolean;
}

export function waitOf(thread: Thread): Wait {
  const waitFor = { id: operationIdOf(thread.state.work)!, threadId: thread.state.id };
  return { waitFor, mayDegrade: mayDegrade(thread), settings: thread.settings };
}

/** Whether the context is too large, and something that is running may change that. */
export function mustWait(thread: Thread): boolean {
  return (
    thread.run?.ceiling !== undefined ||
    (operationIdOf(thread.state.work) !== undefined && isOverLimit(thread))
  );
}

/** Changes nothing. It lets a caller wait for an operation by the rules for a context. */
export function checkOperation(
  decision: Decision,
  { operationId, timeIsUp }: Patience & { operationId: string },
): Wait | { isRunning: boolean } {
  const isRunning = operationIdOf(decision.state.work) === operationId;
  return isRunning && !timeIsUp ? waitOf(decision) : { isRunning };
}
