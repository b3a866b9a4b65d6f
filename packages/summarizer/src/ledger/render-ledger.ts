import type { CountText } from "@turnfold/core";
import { takeWithin } from "../summary/take-within.ts";
import type { Ledger, LedgerError, UserMessage } from "./ledger.ts";
import { unpackGroups } from "./name-group.ts";
import { missingNames, nameLines } from "./render-names.ts";
import { namesShownIn } from "./shows-name.ts";
import { sourceHeadings } from "./source-headings.ts";
import { fitUserMessages } from "./user-messages.ts";

const INTRODUCTION = "Quoted from the summarized messages. Recall opens the entry in [brackets].";
const USER_HEADING = "The user wrote, oldest first:";
const NAMES_HEADING = "Names and values by the file or tool that showed them, in sorted and partial lists:";
const ERRORS_HEADING = "Latest errors:";
const TAG_TOKENS = 9;

/** Reserved for the user's messages before names are added. They also get any room that the names leave. */
const USER_SHARE = 0.3;
/** In a small summary the user's words come before all else. */
const USER_FLOOR_TOKENS = 300;
const ERROR_SHARE = 0.1;

export interface LedgerSetting {
  /** All that the model sees beside the ledger. */
  shown: string;
  /** Paths that the file lists give in full. */
  listedFiles: readonly string[];
  countText: CountText;
}

/** Returns a function from a budget to the ledger's lines, so that trying a smaller budget is cheap. */
export function ledgerRenderer(ledger: Ledger, setting: LedgerSetting): (maxTokens: number) => string[] {
  const countText = remembering(setting.countText);
  const groups = unpackGroups(ledger.sources);
  const missing = missingNames(groups, setting.shown, countText);
  const headingOf = sourceHeadings(setting.listedFiles);
  const costOf = (lines: readonly string[]): number =>
    lines.reduce((sum, line) => sum + countText(`${line}\n`), 0);
  const userSection = (tokens: number): string[] => {
    const room = tokens - costOf([USER_HEADING]);
    return section(
      USER_HEADING,
      fitUserMessages(ledger.userMessages, room, {
        costOf: (message) => costOf([quotation(message)]),
        shortCost: 100,
      }).map(quotation),
    );
  };

  return (maxTokens) => {
    const room = maxTokens - TAG_TOKENS - costOf([INTRODUCTION]);
    const firstQuotations = userSection(Math.max(room * USER_SHARE, Math.min(room, USER_FLOOR_TOKENS)));
    const afterQuotations = room - costOf(firstQuotations);
    const errorRoom = Math.min(afterQuotations, Math.max(room * ERROR_SHARE, 100)) - costOf([ERRORS_HEADING]);
    const newestErrors = takeWithin(ledger.errors.map(errorLine).reverse(), errorRoom, (line) =>
      costOf([line]),
    );
    const errors = section(ERRORS_HEADING, newestErrors.reverse());

    const isQuoted = namesShownIn([...firstQuotations, ...errors].join("\n"));
    const unquoted = missing.filter(({ name }) => !isQuoted(name));
    const nameRoom = afterQuotations - costOf([...errors, NAMES_HEADING]);
    const names = section(NAMES_HEADING, nameLines(groups, unquoted, headingOf, nameRoom, countText));
    const quotations = userSection(Math.max(costOf(firstQuotations), room - costOf([...names, ...errors])));
    return section(INTRODUCTION, [...quotations, ...names, ...errors]);
  };
}

const section = (heading: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [heading, ...lines] : [];

const errorLine = ({ source, entryId, text }: LedgerError): string => `- ${source} [${entryId}] ${text}`;

/** Text of several lines goes in a code fence that it cannot close, so its headings are not read as the summary's. */
function quotation({ entryId, text, clipped }: UserMessage): string {
  const label = `- [${entryId}]${clipped ? " (clipped)" : ""}`;
  if (!/[\n\r\u2028\u2029]/.test(text)) return `${label} ${text}`;
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return [label, fence, text, fence].join("\n");
}

function remembering(countText: CountText): CountText {
  const counts = new Map<string, number>();
  return (text) => {
    const count = counts.get(text) ?? countText(text);
    counts.set(text, count);
    return count;
  };
}
