import type { CountText } from "@turnfold/core";
import { renderWords } from "../summary/render-words.ts";
import type { Words } from "../summary/summary-parts.ts";
import { clipWords, RULE_WORDING } from "./clip-words.ts";

export const LEDGER_TOKENS = 2000;

/** About three sentences. A longer message gets this much until the others have had their turn. */
const SHORT_TOKENS = 100;
const SHORT_CHARACTERS = 400;
/** The share of the budget that the first message, the newest, or a system message may take at once. */
const LEADING_SHARE = 0.3;
const SYSTEM_SHARE = 0.6;
/** Ground rules tend to be set at the start, in any words and any language. */
const OPENING_MESSAGES = 3;
/** The budget counts as spent once this many messages have not fitted. */
const MAX_MISSES = 8;

export const belongsInLedger = ({ speaker }: Words): boolean => speaker !== "agent" && speaker !== "note";

/** The words that matter most and fit the budget, in their order. Long ones are clipped. */
export function fitLedger(all: readonly Words[], budget: number, countText: CountText): Words[] {
  const costOf = (words: Words): number => countText(`${renderWords(words)}\n`);
  const distinct = withoutRepeats(all);
  const newestSystem = distinct.findLast(({ speaker }) => speaker === "system");
  const chosen = new Map<Words, Words>();
  let left = budget;
  let misses = 0;
  for (const words of byImportance(distinct, newestSystem)) {
    const isLeading = words === distinct[0] || words === distinct.at(-1) || words.speaker === "system";
    const share = words === newestSystem ? SYSTEM_SHARE : isLeading ? LEADING_SHARE : 0;
    const allowance = Math.max(SHORT_TOKENS, budget * share);
    const fitted = clipWords(words, costOf(words), isLeading ? Math.min(left, allowance) : allowance);
    const cost = costOf(fitted);
    if (cost <= left) {
      chosen.set(words, fitted);
      left -= cost;
    } else if (++misses > MAX_MISSES) break;
  }
  // Room that no other message wants goes back to those that were clipped.
  for (const [words, fitted] of chosen) {
    if (fitted === words) continue;
    const longer = clipWords(words, costOf(words), left + costOf(fitted));
    const growth = costOf(longer) - costOf(fitted);
    if (growth > left || (growth <= 0 && longer !== words)) continue;
    chosen.set(words, longer);
    left -= growth;
  }
  return distinct.flatMap((words) => chosen.get(words) ?? []);
}

/**
 * The newest and the opening messages, and then alternately old and new ones, with rules and short remarks
 * favored. An early rule's rank depends only on earlier messages, so later ones cannot push it out.
 */
function byImportance(all: readonly Words[], newestSystem: Words | undefined): Set<Words> {
  const { short = [], long = [] } = Object.groupBy(all, ({ speaker, text, clipped }) =>
    speaker !== "user" || (text.length <= SHORT_CHARACTERS && !clipped) ? "short" : "long",
  );
  const isRule = ({ speaker, text }: Words): boolean => speaker !== "user" || RULE_WORDING.test(text);
  const rules = short.filter(isRule);
  const longRulesFirst = [...long.filter(isRule), ...long.filter((words) => !isRule(words)).reverse()];
  const queues = [rules, short.toReversed(), rules.toReversed(), short, longRulesFirst];
  const ordered = new Set([
    ...all.slice(-1),
    ...all.slice(0, 1),
    ...(newestSystem ? [newestSystem] : []),
    ...all.slice(0, OPENING_MESSAGES),
  ]);
  for (let index = 0; index < all.length; index++) {
    for (const queue of queues) {
      const words = queue[index];
      if (words) ordered.add(words);
    }
  }
  return ordered;
}

/** A repeat stands where it was last said, as it may overrule what came between. The first message keeps its place. */
function withoutRepeats(all: readonly Words[]): Words[] {
  const last = new Map(all.map((words) => [words.text, words]));
  return all.filter((words, index) => index === 0 || last.get(words.text) === words);
}
