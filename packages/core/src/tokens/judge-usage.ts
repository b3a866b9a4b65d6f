import type { Part } from "@turnfold/protocol";
import type { Thread } from "../decide/thread.ts";
import { attachmentsIn, innerParts, isProviderRun } from "../entries/find-parts.ts";
import type { ReportedUsage } from "../format.ts";
import { modelOf } from "../log/state.ts";
import { type BranchMessage, sumTokens } from "../view/project-path.ts";
import { RATIO_RANGE } from "./calibration.ts";
import { countedPrompt, gaugeOf } from "./gauge.ts";

/** `cut`: the server read only a part of the context, and says how much. */
export type UsageVerdict = "believed" | "impossible" | "cut";

/** A reply with calls that the provider ran is taken for several passes once its usage is this far above our count. */
const MOST_FOR_ONE_PASS = 1.2;
/** A prompt or tools that were not passed in. */
const MOST_UNSEEN_TOKENS = 30_000;
/** Beside less than this, unseen text of any size is likelier than a sum. */
const LEAST_TELLING_TOKENS = 10_000;
/** No tokenizer makes fewer tokens of a text than this share of our count. */
const LEAST_SHARE_OF_TEXT = 0.6;
/** No server has a smaller window. */
const LEAST_WINDOW_TOKENS = 2000;

/** Checks a call's usage against our count of its context and reply. Most usage is judged without reading an entry. */
export function judgeUsage(thread: Thread, usage: ReportedUsage, counted: number): UsageVerdict {
  const { state, settings, deps } = thread;
  const expected = gaugeOf(state, settings, deps, counted).tokens;
  if (usage.input > MOST_FOR_ONE_PASS * expected)
    return isSum(thread, usage, counted, expected) ? "impossible" : "believed";
  const messageTokens = counted - countedPrompt(state);
  return isFarBelow(usage, messageTokens) ? judgeShortfall(thread, usage, messageTokens) : "believed";
}

/** Providers add up their passes over a context, and some frameworks the calls of a whole run. */
function isSum(
  thread: Thread,
  { input, mayBeSummed }: ReportedUsage,
  counted: number,
  expected: number,
): boolean {
  const { anchor, overhead } = thread.state.calibration;
  if (mayBeSummed || (input > 2 * (thread.settings.contextWindow ?? Infinity) && input > 4 * expected))
    return true;
  const { branch, format } = thread;
  const partsOf = ({ message }: BranchMessage): Part[] => format.view(message).parts;
  if (lastReplyOf(branch.messages).flatMap(partsOf).some(isProviderRun)) return true;

  if (!anchor && counted < LEAST_TELLING_TOKENS) return false;
  const known = anchor ?? { reported: overhead, counted: 0, position: 0 };
  const most = known.reported + RATIO_RANGE.most * Math.max(0, counted - known.counted) + MOST_UNSEEN_TOKENS;
  // A file that is given by its id or URL may have any size.
  const mayHideTokens = (stored: BranchMessage): boolean =>
    stored.logged.position > known.position && attachmentsIn(partsOf(stored)).length > 0;
  return input > most && !branch.messages.some(mayHideTokens);
}

function judgeShortfall(
  { branch, format, state }: Thread,
  usage: ReportedUsage,
  messageTokens: number,
): UsageVerdict {
  const { messages } = branch;
  // Providers skip old reasoning, and charge for the rest in ways of their own. Text is always read.
  const isText = ({ message }: BranchMessage): boolean =>
    innerParts(format.view(message).parts).every(({ type }) => type === "text" || type === "toolCall");
  if (!isFarBelow(usage, messageTokens - sumTokens(messages.filter((stored) => !isText(stored)))))
    return "believed";

  // Some gateways leave cached tokens out, and so report about what was added since the call before.
  const reply = lastReplyOf(messages);
  const before = messages.slice(0, reply[0] && messages.indexOf(reply[0]));
  const [previous] = lastReplyOf(before);
  const added = previous ? sumTokens(before.slice(before.indexOf(previous))) : 0;
  if (usage.input < LEAST_WINDOW_TOKENS || (usage.input > added / 2 && usage.input < added * 2))
    return "impossible";

  const { trimsInput } = format.rulesFor(modelOf(state.config));
  if (trimsInput === "onRequest" || messages.some(({ message }) => format.holdsCompaction?.(message)))
    return "believed";
  return trimsInput === "silently" ? "cut" : "impossible";
}

const isFarBelow = ({ input, output }: ReportedUsage, counted: number): boolean =>
  counted > LEAST_WINDOW_TOKENS && input + output < LEAST_SHARE_OF_TEXT * counted;

/** Some formats have several messages for one reply. */
function lastReplyOf(messages: readonly BranchMessage[]): BranchMessage[] {
  const end = messages.findLastIndex(({ role }) => role === "assistant") + 1;
  let start = end;
  while (messages[start - 1]?.role === "assistant") start--;
  return messages.slice(start, end);
}
