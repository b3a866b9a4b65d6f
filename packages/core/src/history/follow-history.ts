import type { Context, ContextPlan, SyncRequest } from "@turnfold/protocol";
import { countCall } from "../cost/count-call.ts";
import { appendMessages } from "../decide/append-messages.ts";
import { claimFormat, configure } from "../decide/configure.ts";
import type { Decision, EntryFacts } from "../decide/decision.ts";
import type { Served } from "../decide/read-context.ts";
import { replanWork } from "../decide/replan-work.ts";
import { reportUsageOfServed } from "../decide/report-usage.ts";
import type { Thread } from "../decide/thread.ts";
import { type Wait, waitOf } from "../decide/waiting.ts";
import { observeCache } from "../fold/observe-cache.ts";
import type { Replacement } from "../format.ts";
import { originalIdOf } from "../log/events.ts";
import { modelOf, undosOf } from "../log/state.ts";
import { modelSurcharge } from "../tokens/model-surcharge.ts";
import { carryCompaction, carryView, copyEntry } from "../view/carry-view.ts";
import { summarizes } from "../view/standing-compactions.ts";
import { isAhead, type ViewedBranch } from "../view/viewed-branch.ts";
import { enterThread, promoteIfMain } from "./choose-thread.ts";
import { extendChain } from "./fingerprint.ts";
import type { StoredMessage } from "./outline.ts";
import { type Attachment, type HistoryInput, unknownCursor } from "./sent-history.ts";
import { serveHistory, trimmedSize } from "./serve-history.ts";
import { changingAfter } from "./volatile.ts";

/** With the prompt that the request was given, so that it gets the same one after the wait. */
export type HistoryWait = Wait & { prompt?: Pick<SyncRequest, "system" | "tools"> };

/** `POST /context`: stores what a history adds or changes, and answers with its context. */
export function* followHistory(
  decision: Decision,
  input: HistoryInput,
): Generator<void, HistoryWait | (() => HistoryWait | Served<Context | ContextPlan>)> {
  const { request, sent, attachment, added, hasWaited, timeIsUp } = input;
  claimFormat(decision, request.format);
  if (sent.after && sent.after.undos !== undosOf(decision.session)) throw unknownCursor();
  const left = attachment.threadId === undefined ? undefined : branchOf(decision, attachment.threadId);
  // What others have appended during the wait stays on the branch. The answer leaves it out.
  const isOvertaken =
    hasWaited && added.length === 0 && left !== undefined && showsEntry(left, attachment.attachAt);
  if (!isOvertaken) enterThread(decision, attachment, { ...request, leadingSystem: sent.leadingSystem });
  if (decision.state.work?.kind === "navigation") {
    if (timeIsUp) decision.ask({ type: "append" });
    return waitOf(decision);
  }
  if (!hasWaited) promoteIfMain(decision, added.length > 0);

  const formerModel = modelOf(decision.state.config);
  const stated = (["system", "tools"] as const).filter((field) => request[field] !== undefined);
  configure(decision, {
    ...request,
    leadingSystem: sent.leadingSystem,
    maxOutputTokens: request.maxOutputTokens ?? null,
    ...(!hasWaited && { perRequest: stated.length > 0 ? stated : null }),
  });
  yield;
  const changed = yield* changeBranch(decision, input, left, isOvertaken);
  const call = hasWaited ? {} : input;
  // Only a history's last reply can answer the context that was served last.
  const lastReply = added.findLastIndex(({ measured }) => measured.role === "assistant");
  yield* appendMessages(decision, added, call, decision.state.served.length > 0 ? lastReply : Infinity);
  yield* decision.branchInSteps();
  countCall(decision, call, { model: formerModel });
  reportUsageOfServed(decision, call);
  if (added.length > 0) observeCache(decision, input.usage);
  if (changed) replanWork(decision);
  if (added.length > 0) noteChanges(decision, input, left);

  noteTrim(decision, input);

  const end = isOvertaken ? attachment.attachAt : Infinity;
  return () => {
    const served = serveHistory(decision, input, end);
    if (served) return served;
    const { system, tools } = decision.state.config;
    return { ...waitOf(decision), prompt: { system: system?.value ?? null, tools: tools?.value ?? null } };
  };
}

function branchOf(decision: Decision, threadId: number): ViewedBranch {
  decision.switchTo(threadId);
  return decision.branch;
}

function showsEntry(branch: ViewedBranch, position: number): boolean {
  return (
    branch.path.some((logged) => logged.position === position) &&
    branch.messages.some((stored) => !isAhead(branch, stored) && stored.logged.position <= position)
  );
}

/** Moves to where the history attaches, takes the view along, and applies its revisions. Says whether it did any. */
function* changeBranch(
  decision: Decision,
  { attachment, sent }: HistoryInput,
  left: ViewedBranch | undefined,
  staysPut: boolean,
): Generator<void, boolean> {
  const { attachAt, laterRevisions, echoed, known } = attachment;
  const { version } = decision.session;
  const before = yield* decision.branchInSteps();
  const firstNew = sent.messages[known]?.view;
  if (!staysPut && attachAt !== decision.state.leaf.position) {
    decision.moveTo(attachAt);
    for (const revision of laterRevisions) {
      const { revises, tokens, fingerprint, withdrawsSummary, redacted } = revision;
      const chain = revisedChain(decision);
      copyEntry(decision, revision, {}, { revises, tokens, fingerprint, withdrawsSummary, redacted, chain });
      yield;
    }
    yield* decision.branchInSteps();
    if (left) carryView(decision, left, firstNew);
  }
  if (echoed && !decision.run) carryCompaction(decision, echoed.compaction, echoed.anchor, firstNew);
  yield;
  yield* applyRevisions(decision, attachment);
  if (decision.session.version === version) return false;

  if (summaryIdOf(before) === summaryIdOf(yield* decision.branchInSteps()))
    decision.record({ type: "context_measured", totals: decision.measure() });
  else decision.resetContext();
  return true;
}

const summaryIdOf = ({ compaction }: ViewedBranch): string | undefined =>
  compaction && originalIdOf(compaction);

/** A hash that no history has. The next message that is appended gets the true one. */
function revisedChain({ state, deps }: Thread): string {
  return extendChain(state.leaf.chain, deps.newId(), deps.digest);
}

function* applyRevisions(decision: Decision, { revised, removed }: Attachment): Generator<void, void> {
  if (revised.length + removed.length === 0) return;
  const { compaction } = decision.branch;
  const revise = (
    { id, position }: StoredMessage,
    replacement: Replacement | null,
    facts: EntryFacts,
  ): void => {
    const withdraws = compaction && summarizes(compaction, position);
    decision.appendEntry(
      { type: "context_edit", targetId: id, replacement },
      {
        ...facts,
        revises: position,
        chain: revisedChain(decision),
        ...(withdraws && { withdrawsSummary: true }),
      },
    );
  };
  for (const target of removed) yield revise(target, null, {});
  for (const { target, sent, tokens } of revised) {
    const surcharge = modelSurcharge(sent.view, decision.state.config, decision.format, decision.deps);
    const { message, fingerprint, redacted } = sent;
    yield revise(
      target,
      { message },
      { tokens: tokens + surcharge, fingerprint, ...(redacted && { redacted }) },
    );
  }
}

function noteChanges(
  decision: Decision,
  { attachment, added }: HistoryInput,
  left: ViewedBranch | undefined,
): void {
  const revised = attachment.revised
    .filter(({ sent }) => !sent.view.parts.some(({ type }) => type === "toolCall" || type === "toolResult"))
    .map(({ target }) => target.position);
  const { changing } = decision.state;
  if (revised.length + changing.length === 0) return;
  // A reminder that takes the place of the last one is no new turn.
  const dropped = left?.messages.filter(
    ({ role, logged }) => role === "user" && logged.position > attachment.attachAt,
  );
  const isNewTurn = added.filter(({ measured }) => measured.role === "user").length > (dropped?.length ?? 0);
  const next = changingAfter(changing, revised, isNewTurn);
  if (JSON.stringify(next) !== JSON.stringify(changing))
    decision.record({ type: "changes_noted", changing: next });
}

function noteTrim(decision: Decision, input: HistoryInput): void {
  const { trimmed } = input.attachment;
  const trim = trimmed && {
    head: trimmed.head,
    isShort: trimmedSize(decision, input)!.tokens < (decision.settings.limit ?? 0) / 2,
  };
  if (JSON.stringify(trim) !== JSON.stringify(decision.state.trim))
    decision.record({ type: "trim_noted", trim });
}
