import { clipText, type SpanMessage } from "@turnfold/core";
import type { UserMessage } from "./ledger.ts";

const MAX_CHARACTERS = 4000;
const MIN_CHARACTERS = 60;
const CLIP_MARK = " […] ";
/** Ground rules tend to be set at the start, in any words and any language. */
const OPENING_MESSAGES = 3;
/** The share of the budget that one message may take: the first and the newest, then any other. */
const LEADING_SHARE = 0.35;
const OTHER_SHARE = 0.15;

/** The budget counts as spent once this many messages have not fitted. */
const MAX_MISSES = 8;

const RULE_WORDING =
  /\b(?:always|never|must|do not|don['’]?t (?!know|think|see|understand|get|have)|from now on|going forward|at all times|under no circumstances|make sure|remember|rule|whenever|every time|avoid|prefer|only (?:ever )?use|stick to|not allowed|forbidden|allergic|important)|不要|不得|不能|不许|不准|禁止|严禁|必须|务必|一定要|始终|永远|总是|一律|每次|以后|今后|从现在|记住|规则|只能|只用|切勿|请勿|别再/i;
/** Agents send these in the user's role, but the user did not write them. */
const HARNESS_TEXT =
  /^\s*<(environment_context|environment_details|turn_aborted|system-reminder|local-command-stdout|task-notification)>.*<\/\1>\s*$/s;
const SENTENCE_END = /(?<=[.!?] |[。！？；\n])/;

export function userMessagesIn(span: readonly SpanMessage[]): UserMessage[] {
  return span.flatMap(({ entryId, view }) => {
    if (view.role !== "user") return [];
    const texts = view.parts.flatMap((part) =>
      part.type === "text" && !isHarnessText(part.text) ? [part.text] : [],
    );
    const text = texts.join("\n");
    return text.trim() ? [clipUserMessage({ entryId, text })] : [];
  });
}

/** True only for a single tagged element. With two, the user's own words could lie between them. */
function isHarnessText(text: string): boolean {
  const tag = HARNESS_TEXT.exec(text)?.[1];
  return tag !== undefined && text.indexOf(`</${tag}>`) === text.lastIndexOf(`</${tag}>`);
}

/** Keeps the head, the tail, and sentences between them that sound like rules. */
export function clipUserMessage(message: UserMessage, maxCharacters: number = MAX_CHARACTERS): UserMessage {
  const { entryId, text } = message;
  if (text.length <= maxCharacters) return message;
  const ends = (room: number): string => clipText(text, room - CLIP_MARK.length, () => CLIP_MARK);
  const narrowEnds = ends(Math.floor(maxCharacters * 0.6));
  let rules = "";
  for (const sentence of text.split(SENTENCE_END)) {
    const rule = sentence.replaceAll(CLIP_MARK.trim(), "").trim();
    const fits = narrowEnds.length + rules.length + rule.length + CLIP_MARK.length <= maxCharacters;
    if (fits && RULE_WORDING.test(rule) && !(narrowEnds + rules).includes(rule)) rules += rule + CLIP_MARK;
  }
  const room = maxCharacters - rules.length - CLIP_MARK.length;
  return { entryId, text: clipText(text, room, () => CLIP_MARK + rules), clipped: true };
}

export interface Pricing {
  costOf: (message: UserMessage) => number;
  /** About what three sentences cost. A message that short is not clipped to make room for others. */
  shortCost: number;
}

/** The messages that matter most and fit the budget, in their order. Long ones are clipped. */
export function fitUserMessages(
  messages: readonly UserMessage[],
  budget: number,
  { costOf, shortCost }: Pricing,
): UserMessage[] {
  const chosen = new Map<UserMessage, UserMessage>();
  let left = budget;
  let misses = 0;
  for (const message of byImportance(messages)) {
    const isLeading = message === messages[0] || message === messages.at(-1);
    const allowance = Math.min(left, Math.max(shortCost, budget * (isLeading ? LEADING_SHARE : OTHER_SHARE)));
    const fitted = clipToCost(message, allowance, costOf);
    const cost = costOf(fitted);
    const isScrap = fitted !== message && left < shortCost && !isLeading;
    if (cost <= left && !isScrap) {
      chosen.set(message, fitted);
      left -= cost;
    } else if (++misses > MAX_MISSES) break;
  }
  // Room that no other message wants goes back to those that were clipped.
  for (const [message, fitted] of chosen) {
    if (fitted === message) continue;
    const longer = clipToCost(message, left + costOf(fitted), costOf);
    const growth = costOf(longer) - costOf(fitted);
    if (growth <= 0 || growth > left) continue;
    chosen.set(message, longer);
    left -= growth;
  }
  return messages.flatMap((message) => chosen.get(message) ?? []);
}

function clipToCost(
  message: UserMessage,
  allowance: number,
  costOf: (message: UserMessage) => number,
): UserMessage {
  const cost = costOf(message);
  if (cost <= allowance) return message;
  const characters = Math.floor((0.85 * message.text.length * allowance) / cost);
  return clipUserMessage(message, Math.max(MIN_CHARACTERS, characters));
}

/**
 * Orders messages by importance: the newest, the opening ones, and then alternately old and new ones, with rules
 * favored. An early rule's rank depends only on earlier messages, so later ones cannot push it out.
 */
function byImportance(messages: readonly UserMessage[]): Set<UserMessage> {
  const rules = messages.filter(({ text }) => RULE_WORDING.test(text));
  const queues = [rules, messages.toReversed(), rules.toReversed(), messages].map(withoutRepeats);
  const ordered = new Set([...messages.slice(-1), ...messages.slice(0, OPENING_MESSAGES)]);
  for (let index = 0; index < messages.length; index++) {
    for (const queue of queues) {
      const message = queue[index];
      if (message) ordered.add(message);
    }
  }
  return ordered;
}

function withoutRepeats(messages: readonly UserMessage[]): UserMessage[] {
  const seen = new Set<string>();
  return messages.filter(({ text }) => !seen.has(text) && seen.add(text));
}
