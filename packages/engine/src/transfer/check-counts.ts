/** What a tenant may spend on a lent key is reserved by a log's token counts, so they must not be far too low. */
import {
  countPromptPart,
  type CountText,
  type Dependencies,
  type Format,
  type LogEvent,
  PROMPT_PARTS,
  sumTokens,
  type Thread,
} from "@turnfold/core";
import { invalid } from "./read-log-file.ts";

/** Ordinary text has about 4 characters to a token. A count that claims twice as many is made again. */
const MOST_CHARACTERS_PER_TOKEN = 8;
const SLACK_TOKENS = 100;
/** No tokenizer makes so few tokens of what ours counts, and no such usage is believed. */
const LEAST_REPORTED_SHARE = 0.25;

export function checkCount(
  field: string,
  tokens: number,
  count: (countText: CountText) => number,
  deps: Dependencies,
): void {
  const isEnough = (measured: number): boolean => tokens + SLACK_TOKENS >= measured;
  if (
    !isEnough(count((text) => text.length / MOST_CHARACTERS_PER_TOKEN)) &&
    !isEnough(count(deps.countText) / 2)
  )
    throw invalid(`${field}: is far below the size of the text`);
}

export function checkPromptCounts(
  changes: Extract<LogEvent, { type: "configured" }>["changes"],
  format: Format,
  deps: Dependencies,
): void {
  for (const key of PROMPT_PARTS) {
    const part = changes[key];
    if (part)
      checkCount(
        `${key}.tokens`,
        part.tokens,
        (countText) => countPromptPart(key, part.value, format, countText),
        deps,
      );
  }
}

/** For a thread whose entries are loaded. */
export function checkContextCounts({ state, branch }: Thread): void {
  const { anchor } = state.calibration;
  const counted = sumTokens(branch.messages) + (branch.compaction?.tokens ?? 0);
  if (
    state.totals.tokens + state.totals.systemTokens + SLACK_TOKENS < counted / 2 ||
    (anchor && anchor.reported + SLACK_TOKENS < anchor.counted * LEAST_REPORTED_SHARE)
  )
    throw invalid("The log's size for a context is far below that of its messages");
}
