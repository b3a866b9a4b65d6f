import { TurnfoldError } from "@turnfold/protocol";
import type { Decision } from "../decide/decision.ts";
import { dropDraft } from "../decide/drafts.ts";
import { mainThreadOf } from "../log/state.ts";
import { operationIdOf } from "../log/work.ts";
import { cutOfView } from "../view/carry-view.ts";
import { hasOtherPrompt, type Prompt } from "./other-prompt.ts";
import type { Attachment } from "./sent-history.ts";

/** A closed thread's entries stay in the log, where its history finds them again. Its draft and counts are lost. */
export const MOST_THREADS = 16;

/**
 * Puts a history in a thread. It gets a new one if it is another agent's, or if following it would cost the
 * thread its summary, its draft or its running work.
 */
export function enterThread(decision: Decision, { threadId, attachAt }: Attachment, prompt: Prompt): void {
  if (threadId === undefined) {
    const isUnused = decision.state.leaf.depth === 0 && !decision.state.work;
    if (!isUnused) openThread(decision, false);
    return;
  }
  decision.switchTo(threadId);
  const { state, branch } = decision;
  if (attachAt === state.leaf.position) return;

  const shared = new Set(decision.pathTo({ leaf: attachAt }).map(({ position }) => position));
  const leavesReply = branch.messages.some(
    ({ role, logged }) => role === "assistant" && !shared.has(logged.position),
  );
  if (leavesReply && hasOtherPrompt(state.config, prompt)) return openThread(decision, false);

  // A draft for the journal holds wherever the view does.
  const planned = [state.draft?.cut, state.work?.task?.cut].filter((cut) => !cut?.forJournal);
  const cuts = [...planned, cutOfView(branch)];
  const losesCut = cuts.some((cut) => cut && !shared.has(cut.keptFrom) && !shared.has(cut.anchor ?? 0));
  if (losesCut || state.work?.kind === "navigation") openThread(decision, true);
}

function openThread(decision: Decision, sameLineage: boolean): void {
  const { threads, mainThreadId } = decision.session;
  const { id: parentId, config } = decision.state;
  if (threads.length >= MOST_THREADS) {
    const idle = threads.filter(({ id, work }) => !work && id !== mainThreadId && id !== parentId);
    // Of the half that was asked least recently, the shortest is the likeliest to be over.
    const older = idle.sort((a, b) => a.requestedAt - b.requestedAt).slice(0, MOST_THREADS / 2);
    const [closing] = older.sort((a, b) => a.leaf.depth - b.leaf.depth);
    if (!closing)
      throw new TurnfoldError(
        "busy",
        `${MOST_THREADS} histories of this session are being summarized. Try again`,
      );
    decision.switchTo(closing.id);
    dropDraft(decision, "outdated");
    decision.record({ type: "thread_closed" });
    decision.switchTo(parentId);
  }
  decision.record({
    type: "thread_opened",
    sameLineage,
    without: sameLineage ? [] : (config.perRequest ?? []),
  });
  decision.switchTo(decision.session.version);
}

/**
 * Another version of the main conversation becomes the main thread at once. An unrelated history does when it
 * grows, and nothing has extended the main one since its previous request.
 */
export function promoteIfMain(decision: Decision, grows: boolean): void {
  const { state } = decision;
  const main = mainThreadOf(decision.session);
  // Subscribers hear only of the main thread, and each start that they hear of must have its end.
  if (state === main || operationIdOf(main.work) || operationIdOf(state.work)) return;
  const hasTakenOver = grows && state.served.length > 0 && main.extendedAt < state.requestedAt;
  if (state.lineage === main.lineage || hasTakenOver)
    decision.record({ type: "thread_promoted", leafId: state.leaf.id });
}
