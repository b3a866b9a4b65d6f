import type { Context, ContextPlan } from "@turnfold/protocol";
import type { Decision } from "../decide/decision.ts";
import { contextFieldsOf, type Served, warningsOf } from "../decide/read-context.ts";
import type { Thread } from "../decide/thread.ts";
import { mustWait } from "../decide/waiting.ts";
import { undosOf } from "../log/state.ts";
import { fingerprintOfEntry } from "../log/upgrade-event.ts";
import { countedPrompt, gaugeOf } from "../tokens/gauge.ts";
import { planOf } from "../view/plan-of.ts";
import { sumTokens } from "../view/project-path.ts";
import {
  messagesOf,
  render,
  renderAsSent,
  type Rendered,
  renderOptionsOf,
  type SentCopy,
} from "../view/render.ts";
import { wasUndone } from "../view/standing-compactions.ts";
import { isAhead } from "../view/viewed-branch.ts";
import { newestRevisions } from "./outline.ts";
import { type Attachment, formatCursor, type HistoryInput, unknownCursor } from "./sent-history.ts";

const MOST_AHEAD_IN_CURSOR = 90;

/**
 * The context for a history that has been followed, or `undefined` if it must wait. Messages after the log
 * position `end` are other requests'.
 */
export function serveHistory(
  decision: Decision,
  input: HistoryInput,
  end: number,
): Served<Context | ContextPlan> | undefined {
  const { request, sent, timeIsUp, waitedMs } = input;
  const { state, format, settings, deps, branch } = decision;
  const sizeOf = (counted: number): number => gaugeOf(decision.state, settings, deps, counted).tokens;
  const prompt = countedPrompt(state);
  const lastMessage = branch.messages.findLast(({ logged }) => logged.position <= end)?.logged.position ?? 0;

  const trimmed = trimmedSize(decision, input);
  const wasRejected = state.machine.context.overflows > 0;
  const asSent = trimmed !== undefined && !wasRejected && trimmed.tokens <= (settings.limit ?? Infinity);
  if (!asSent && mustWait(decision) && !timeIsUp) return undefined;
  const warnings = asSent && settings.limit !== null ? [] : warningsOf(decision);
  if ("code" in warnings) return { failure: warnings };

  let rendered: Rendered;
  let tokens: number;
  let cursor: string | undefined;
  if (asSent) {
    rendered = renderAsSent(sent.messages, format, renderOptionsOf(decision));
    tokens = trimmed.counted;
  } else {
    const copies = sentCopies(decision, input, end);
    const messages = branch.messages.filter(({ logged }) => copies.has(logged.position));
    rendered = render({ ...branch, messages }, format, { ...renderOptionsOf(decision), sent: copies });
    tokens = prompt + state.totals.tokens - sumTokens(branch.messages) + sumTokens(messages);
    cursor = undoneEcho(decision, input) ? undefined : cursorOf(decision, input, copies);
  }

  const newest = state.served.at(-1);
  if (newest?.version !== decision.session.version || newest.tokens !== tokens)
    decision.record({ type: "context_served", size: { tokens, lastMessage }, ...(asSent && { asSent }) });
  const fields = {
    ...contextFieldsOf(decision, [...warnings, ...rendered.warnings], waitedMs),
    ...(asSent && { compacted: false, degraded: false, overLimit: false }),
    tokens: sizeOf(tokens),
    cursor,
  };
  if (request.reply !== "plan")
    return { context: { messages: messagesOf(sent.leadingSystem, rendered), ...fields } };
  const plan = planOf(rendered, sent.length, request.takesAhead === true && !undoneEcho(decision, input));
  const leading = (sent.erasedLeading ?? []).map((index) => ({
    index,
    messages: [sent.leadingSystem[index]!],
  }));
  return { context: { ...plan, replacements: [...leading, ...plan.replacements], ...fields } };
}

/** The size of a trimmed history as it was sent, prompt included: by our count, and in the provider's tokens. */
export function trimmedSize(
  { state, settings, deps }: Thread,
  { attachment: { trimmed }, added }: HistoryInput,
): { counted: number; tokens: number } | undefined {
  if (!trimmed) return undefined;
  const counted =
    countedPrompt(state) + trimmed.knownTokens + sumTokens(added.map(({ measured }) => measured));
  return { counted, tokens: gaugeOf(state, settings, deps, counted).tokens };
}

/** The summary that opens the history, if it has been undone. The stored messages of its span take its place. */
function undoneEcho({ session }: Thread, { attachment: { echoed } }: HistoryInput): Attachment["echoed"] {
  return echoed && wasUndone(echoed.compaction, session) ? echoed : undefined;
}

/** The caller's copy of each message of the branch that it sent. The two end alike, so they pair from the end. */
function sentCopies(thread: Thread, input: HistoryInput, end: number): Map<number, SentCopy> {
  const { branch, format, deps } = thread;
  const { sent, attachment } = input;
  const undone = undoneEcho(thread, input);
  const revisions = newestRevisions(branch.path);
  const keptFrom = branch.compaction?.keptFrom ?? 0;
  const head = attachment.trimmed?.head.length ?? 0;
  const stored = new Map(branch.messages.map(({ logged, whole }) => [logged.position, whole]));
  const copies = new Map<number, SentCopy>();
  let next = sent.messages.length - 1;
  let beforeCursor = sent.after?.count ?? 0;

  for (const logged of branch.path.toReversed()) {
    const { position, role, depth } = logged;
    const revision = revisions.get(position);
    if (!role || depth === 0 || position > end || (revision && !revision.fingerprint)) continue;
    let copy: SentCopy | undefined;
    if (undone && position <= undone.anchor)
      copy = { index: undone.index, message: stored.get(position)!, differs: true };
    else if (position >= keptFrom && next >= head) copy = sent.messages[next--];
    else if (!sent.after) {
      // What is sent ahead of the summary, or ahead of a trim, is not where counting from the end would put it.
      const fingerprint = revision?.fingerprint ?? fingerprintOfEntry(logged, format, deps.digest);
      const index = sent.messages
        .slice(0, next + 1)
        .findLastIndex((message) => message.fingerprint === fingerprint);
      copy = sent.messages[index];
      if (copy) next = index - 1;
    } else {
      // A message that this request's fold has left out is in no cursor, so the caller must send everything.
      const index = position < keptFrom ? sent.after.ahead.get(position) : --beforeCursor;
      if (index === undefined) throw unknownCursor();
      const differs = (revision ?? logged).redacted !== undefined;
      if (index >= 0)
        copy = { index: sent.leadingSystem.length + index, message: stored.get(position)!, differs };
    }
    if (copy) copies.set(position, copy);
  }
  return copies;
}

/** A cursor finds the caller's earlier messages by counting, so it is given only where that is sure to work. */
function cursorOf(
  { session, state, branch }: Thread,
  { sent, attachment }: HistoryInput,
  copies: ReadonlyMap<number, SentCopy>,
): string | undefined {
  const systemCount = sent.leadingSystem.length;
  const firstIndex = sent.after ? systemCount + sent.after.count : sent.messages[0]?.index;
  const hasGaps = sent.length - (firstIndex ?? sent.length) !== sent.messages.length;
  const isWholeBranch =
    !attachment.trimmed && branch.messages.every(({ logged }) => copies.has(logged.position));
  // After a cursor, only the log can tell which of the caller's messages hold a redacted text.
  const hidesRedacted = branch.messages.some(
    ({ logged, contentEdit }) => copies.get(logged.position)?.differs && !(contentEdit ?? logged).redacted,
  );
  if (hasGaps || !isWholeBranch || hidesRedacted) return undefined;
  const ahead = branch.messages
    .filter((stored) => isAhead(branch, stored))
    .map(({ logged }) => logged.position);
  if (ahead.length > MOST_AHEAD_IN_CURSOR) return undefined;
  return formatCursor({
    threadId: state.id,
    count: sent.length - systemCount,
    chain: state.leaf.chain,
    undos: undosOf(session),
    ahead: new Map(ahead.map((position) => [position, copies.get(position)!.index - systemCount])),
  });
}
