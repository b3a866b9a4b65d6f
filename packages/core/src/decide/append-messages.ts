import {
  type AppendResult,
  type Entry,
  type FormatName,
  type LabelRequest,
  type Message,
  TurnfoldError,
} from "@turnfold/protocol";
import { countCall } from "../cost/count-call.ts";
import type { Measured } from "../entries/describe-entry.ts";
import { observeCache } from "../fold/observe-cache.ts";
import type { EntryAppended } from "../log/events.ts";
import { claimFormat, configure } from "./configure.ts";
import type { Decision } from "./decision.ts";
import { type CallReport, isStale, reportUsage } from "./report-usage.ts";

export interface NewMessage {
  message: Message;
  measured: Measured;
  id?: string;
  /** The hash of the history up to it, where the caller sent all of that. */
  chain?: string;
  redacted?: EntryAppended["redacted"];
}

export interface AppendInput extends CallReport {
  format: FormatName;
  messages: readonly NewMessage[];
  expectedLeafId?: string | null;
  /** Of a request with an idempotency key. */
  receipt?: { keyHash: string; bodyHash: string };
}

export function* append(decision: Decision, input: AppendInput): Generator<void, () => AppendResult> {
  const { expectedLeafId, receipt } = input;
  const { id: leafId } = decision.state.leaf;
  if (expectedLeafId !== undefined && expectedLeafId !== leafId)
    throw new TurnfoldError("leaf_moved", `The leaf is ${JSON.stringify(leafId)}, not expectedLeafId`);
  claimFormat(decision, input.format);
  const entryIds = yield* appendMessages(decision, input.messages, input, 0);
  countCall(decision, input);
  reportUsage(decision, input);
  observeCache(decision, input.usage);
  return () => {
    const contextTokens = decision.gauge.tokens;
    if (receipt) decision.record({ type: "request_recorded", ...receipt, entryIds, contextTokens });
    return { version: decision.session.version, entryIds, contextTokens };
  };
}

/**
 * Answers the new entries' ids. Usage inside a reply counts unless the call reports its own. Replies before the index
 * `firstNewCall` are of calls made elsewhere or counted before, and add nothing to the cost.
 */
export function* appendMessages(
  decision: Decision,
  messages: readonly NewMessage[],
  call: CallReport,
  firstNewCall: number,
): Generator<void, string[]> {
  if (messages.length > 0) decision.ask({ type: "append" });
  const mayHaveRaced = call.contextVersion !== undefined || decision.state.reset.unasked;
  const fromOldContext = mayHaveRaced && isStale(decision, call.contextVersion);
  const entryIds: string[] = [];
  for (const [index, { message, measured, id, chain, redacted }] of messages.entries()) {
    const isReply = measured.role === "assistant";
    const embedded = isReply ? decision.format.embeddedCall?.(message) : undefined;
    if (embedded?.model && !decision.state.config.model)
      configure(decision, { observedModel: embedded.model });
    const { entry } = decision.appendEntry(
      { type: "message", id, message },
      {
        measured,
        ...(chain && { chain }),
        ...(redacted && { redacted }),
        ...(embedded?.at && { calledAt: Math.min(embedded.at, decision.now) }),
        ...(isReply && fromOldContext && { fromOldContext }),
      },
    );
    if (embedded?.usage && !call.usage) {
      if (index >= firstNewCall) countCall(decision, { ...call, billed: embedded.usage }, embedded);
      reportUsage(decision, { ...call, usage: embedded.usage });
      observeCache(decision, embedded.usage);
    }
    entryIds.push(entry.id);
    yield;
  }
  return entryIds;
}

export function label(decision: Decision, input: LabelRequest): Entry {
  decision.ask({ type: "append" });
  return decision.appendEntry({
    type: "label",
    targetId: input.targetId,
    ...(input.label && { label: input.label }),
  }).entry;
}
