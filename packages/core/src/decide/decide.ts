import type { Tally } from "../cost/tally.ts";
import type { Dependencies } from "../dependencies.ts";
import { followHistory } from "../history/follow-history.ts";
import type { LogEvent } from "../log/events.ts";
import type { SessionState } from "../log/state.ts";
import type { PathQuery } from "../view/walk-path.ts";
import { append, label } from "./append-messages.ts";
import {
  abandonOperation,
  abort,
  answerForHook,
  degrade,
  deliverSummary,
  failAttempt,
  forgoDraft,
  giveUp,
  noteHooksTold,
  startAttempt,
} from "./attempts.ts";
import { configureSession } from "./configure.ts";
import { Decision } from "./decision.ts";
import { followTrigger } from "./follow-trigger.ts";
import { acceptLog, finishImport, importEntries, receiveLog } from "./import-entries.ts";
import { deliverNavigation, navigate } from "./navigate.ts";
import { readContext } from "./read-context.ts";
import { holdWrites, recordRedaction, remeasure } from "./redact.ts";
import { reportOverflow, reportStaleReasoning } from "./report-overflow.ts";
import { resume } from "./resume.ts";
import { compact } from "./start-compaction.ts";
import { PathNeeded, type Session } from "./thread.ts";
import { undo } from "./undo.ts";
import { checkOperation } from "./waiting.ts";

/** Every way to change a session. A rule that answers with a function is asked once the trigger has been followed. */
const RULES = {
  configure: configureSession,
  append,
  followHistory,
  readContext,
  compact,
  undo,
  holdWrites,
  recordRedaction,
  remeasure,
  reportOverflow,
  reportStaleReasoning,
  checkOperation,
  navigate,
  label,
  abort,
  resume,
  importEntries,
  finishImport,
  receiveLog,
  acceptLog,
  startAttempt,
  answerForHook,
  forgoDraft,
  deliverSummary,
  deliverNavigation,
  failAttempt,
  degrade,
  abandonOperation,
  giveUp,
  noteHooksTold,
};

type Rules = typeof RULES;
export type CommandType = keyof Rules;

const WITHOUT_TRIGGER: ReadonlySet<CommandType> = new Set([
  // The trigger reads entries, which may be what the job failed on.
  "giveUp",
  // A compaction that started at once would refuse the caller's own, and a fold would be the next thing undone.
  "undo",
  // The entries that are at hand still hold the text.
  "holdWrites",
  "recordRedaction",
]);

export type Command<Type extends CommandType = CommandType> = {
  type: Type;
  /** Default: the main thread. */
  threadId?: number;
  /** What the summarizer cost, in a command that ends an attempt. */
  spent?: Tally;
} & (Parameters<Rules[Type]> extends [Decision, infer Input] ? Input : unknown);

type Settled<Returned> =
  Returned extends Generator<void, infer Result>
    ? Settled<Result>
    : Returned extends () => infer Later
      ? Later
      : Returned;
export type Answer<Type extends CommandType> = Settled<ReturnType<Rules[Type]>>;

export interface Decided<Type extends CommandType> {
  events: readonly LogEvent[];
  /** After those events. */
  state: SessionState;
  answer: Answer<Type>;
}

/**
 * The events that a command causes, and its answer. Nothing is stored here. If a rule needs entries that the
 * session does not have at hand, the answer names them, and the command can be decided again once they are.
 * A command may bring many thousands of messages, so it is decided in steps, between which other work can run.
 */
export function* decide<Type extends CommandType>(
  session: Session,
  command: Command<Type>,
  deps: Dependencies,
): Generator<void, Decided<Type> | { needs: PathQuery }, void> {
  const decision = new Decision(session, deps, command.threadId);
  const rule = RULES[command.type] as (decision: Decision, command: unknown) => unknown;
  if (command.spent) decision.record({ type: "summarizer_counted", tally: command.spent });
  try {
    const begun = rule(decision, command);
    const returned = begun instanceof Iterator ? yield* begun as Generator<void, unknown, void> : begun;
    yield;
    // An imported session is stored as it was, and compacted when it is next used.
    const isImport = session.state.importing || decision.session.importing;
    if (!isImport && !WITHOUT_TRIGGER.has(command.type)) followTrigger(decision);
    yield;
    const answer = (typeof returned === "function" ? returned() : returned) as Answer<Type>;
    return { events: decision.events, state: decision.session, answer };
  } catch (error) {
    if (error instanceof PathNeeded) return { needs: error.query };
    throw error;
  }
}
