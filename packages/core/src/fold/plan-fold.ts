import { chooseDraftCut } from "../cut/choose-cut.ts";
import { cutAt, cuttableOf } from "../decide/plan-cut.ts";
import type { Thread } from "../decide/thread.ts";
import type { Format } from "../format.ts";
import type { Cut, FinishedSummary } from "../log/work.ts";
import { cutOnBranch, splitAtCut } from "../view/cut-on-branch.ts";
import type { BranchMessage } from "../view/project-path.ts";
import { summarizes } from "../view/standing-compactions.ts";

/** A larger span is left to a worker, since a fold runs inside a write. */
const MOST_FOLDED = { messages: 3000, tokens: 600_000 };
const MOST_READ_TOKENS = 100_000;

export interface PlannedFold {
  /** It leaves out the user's attachments too, which no journal can hold. */
  cut: Cut;
  span: BranchMessage[];
  kept: BranchMessage[];
  /** The ready draft, which the fold commits. */
  draft?: FinishedSummary;
  /** Pi keeps no message before its cut, so this fold would take an attachment out of view. */
  losesAttachment: boolean;
}

/** The fold that keeps at least `keep` counted tokens, if there is one. */
export function planFold(thread: Thread, keep: number): PlannedFold | undefined {
  const { branch, state, format } = thread;
  const cuttable = cuttableOf(thread, keep);
  const index = chooseDraftCut(
    cuttable,
    cuttable.tokens.reduce((sum, tokens) => sum + tokens, -keep),
  );
  if (index === 0) return undefined;
  const plain = cutAt(thread, branch.messages[index]!.opener);

  const draftCut = state.draft && cutOnBranch(thread, state.draft.cut);
  // That draft was written for the limit, and covers messages that a fold must keep.
  if (draftCut && draftCut.keptFrom > plain.keptFrom) return undefined;
  const attached = splitAtCut(branch.messages, plain)
    .span.filter((stored) => hasUsersAttachment(stored, format))
    .map(({ logged }) => logged.position)
    .filter((position) => !draftCut || !summarizes(draftCut, position));
  const leftOut = [...(plain.leftOut ?? []), ...attached];
  const cut = leftOut.length > 0 ? { ...plain, leftOut } : plain;

  const { span, kept } = splitAtCut(branch.messages, cut);
  if (span.length > MOST_FOLDED.messages || tokensToRead(span) > MOST_FOLDED.tokens) return undefined;
  const isPisHistory = format.name === "pi" && state.config.leadingSystem !== undefined;
  const draft = draftCut && { ...state.draft!, cut: draftCut };
  return { cut, span, kept, draft, losesAttachment: isPisHistory && attached.length > 0 };
}

/** A shortened message is folded from its whole text, or from as much of that as a summary reads. */
function tokensToRead(span: readonly BranchMessage[]): number {
  return span.reduce(
    (sum, { tokens, logged }) => sum + Math.max(tokens, Math.min(logged.tokens, MOST_READ_TOKENS)),
    0,
  );
}

function hasUsersAttachment({ role, message }: BranchMessage, format: Format): boolean {
  return (
    role === "user" && format.view(message).parts.some(({ type }) => type === "image" || type === "file")
  );
}
