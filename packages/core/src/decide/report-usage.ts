import type { ReportedUsage } from "../format.ts";
import { modelOf, type ServedContext, type SessionState, type ThreadState } from "../log/state.ts";
import { calibrate, type Sample, UNCALIBRATED } from "../tokens/calibration.ts";
import { countedPrompt, priorRatio } from "../tokens/gauge.ts";
import { judgeUsage } from "../tokens/judge-usage.ts";
import { sumTokens } from "../view/project-path.ts";
import type { Decision } from "./decision.ts";

/** The model call that produced the newest assistant message. */
export interface CallReport {
  usage?: ReportedUsage;
  /** With all that the provider charges for, though no context holds it. */
  billed?: ReportedUsage;
  contextVersion?: number;
  /** The tenant's day has the call already. */
  isMetered?: boolean;
}

export const servedAt = ({ served }: ThreadState, version: number | undefined): ServedContext | undefined =>
  served.find((context) => context.version === version);

export const threadServing = (
  { threads }: SessionState,
  version: number | undefined,
): ThreadState | undefined => threads.find((thread) => servedAt(thread, version));

/** Whether a call's context was built before the latest change of view or model. */
export function isStale(decision: Decision, contextVersion: number | undefined): boolean {
  const { state, session, events } = decision;
  if (contextVersion === undefined) return !state.reset.served;
  const served = servedAt(state, contextVersion);
  if (served?.model !== undefined)
    return contextVersion < state.viewChangedAt || served.model !== modelOf(state.config);
  // A version past the log's end was served by an earlier life of the session.
  return contextVersion < state.reset.position || contextVersion > session.version - events.length;
}

/** Takes usage as the size of the branch up to its newest reply. */
export function reportUsage(decision: Decision, { usage, contextVersion }: CallReport): void {
  const { state } = decision;
  if (!usage || isStale(decision, contextVersion)) return;
  // With no reply since the context was measured, this is a repeat of the request that changed it.
  if (!state.lastReply && state.reset.position > 0 && contextVersion === undefined) return;
  const { position, tokens } = state.lastReply ?? {
    position: state.leaf.position,
    tokens: state.totals.tokens,
  };
  takeUsage(decision, usage, countedPrompt(state) + tokens, position);
}

/**
 * Takes usage as the size of the context that was served, and of its reply. That context may have held what the
 * branch no longer does: a reminder, another clock, the messages before a trim.
 */
export function reportUsageOfServed(decision: Decision, call: CallReport): void {
  const { usage, contextVersion } = call;
  if (!usage) return;
  const { state, branch } = decision;
  const upToReply = branch.messages.slice(
    0,
    branch.messages.findLastIndex(({ role }) => role === "assistant") + 1,
  );
  const position = upToReply.at(-1)?.logged.position ?? 0;
  const served =
    contextVersion === undefined
      ? state.served.findLast(({ version }) => version < position)
      : servedAt(state, contextVersion);
  if (!served)
    return threadServing(decision.session, contextVersion) ? undefined : reportUsage(decision, call);
  if (isStale(decision, served.version)) return;
  // The history lacks the reply, as when it is being regenerated.
  if (position < served.version)
    return takeUsage(decision, { ...usage, output: 0 }, served.tokens, served.lastMessage);

  const since = upToReply.filter(({ logged }) => logged.position > served.version);
  // If the served context's end was replaced, the replacement came after the call and is no part of its usage.
  const endStands = upToReply.some(({ logged }) => logged.position === served.lastMessage);
  const added = endStands ? since : since.slice(since.findIndex(({ role }) => role === "assistant"));
  takeUsage(decision, usage, served.tokens + sumTokens(added), position);
}

function takeUsage(decision: Decision, usage: ReportedUsage, counted: number, position: number): void {
  const verdict = judgeUsage(decision, usage, counted);
  if (verdict === "believed")
    anchorCount(decision, { reported: usage.input + usage.output, counted, position });
  if (verdict === "cut") learnCutWindow(decision, usage.input);
}

/** What the server read is its window, or a little less. One that the prompt would fill is only warned of. */
function learnCutWindow(decision: Decision, readTokens: number): void {
  const { state, settings } = decision;
  const isUsable = readTokens < (settings.contextWindow ?? Infinity) && readTokens > 2 * countedPrompt(state);
  if (!isUsable && state.config.cutsInput) return;
  decision.record({
    type: "configured",
    changes: { cutsInput: true, ...(isUsable && { learnedWindow: readTokens }) },
  });
  // Smaller cuts went unnoticed, so what earlier usage taught is wrong.
  decision.record({ type: "usage_reported", calibration: UNCALIBRATED });
}

/** Notes the provider's count of a context beside our own. */
export function anchorCount(decision: Decision, sample: Sample): void {
  const { calibration, config } = decision.state;
  if (calibration.anchor?.position === sample.position && calibration.anchor.reported === sample.reported)
    return;
  decision.record({
    type: "usage_reported",
    calibration: calibrate(calibration, sample, priorRatio(config, decision.deps)),
  });
}
