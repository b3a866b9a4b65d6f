export type SummaryTag = "notes" | "ledger" | "journal" | "read-files" | "modified-files";

/** `summary` is the tag that Pi puts around the whole text. */
export const SUMMARY_TAG: RegExp = /<\/?(?:notes|ledger|journal|read-files|modified-files|summary)>/;
const UNESCAPED_TAG = new RegExp(`(?<!\\\\)(?=${SUMMARY_TAG.source})`, "g");

/** Puts Markdown's backslash before each of the summary's own tags, so that no parser or model acts on it. */
export function escapeSummaryTags(text: string): string {
  return text.replace(UNESCAPED_TAG, "\\");
}

/** A blank line, then the lines between tags. Nothing when there are no lines. */
export function taggedLines(tag: SummaryTag, lines: readonly string[]): string {
  return lines.length === 0 ? "" : `\n\n<${tag}>\n${escapeSummaryTags(lines.join("\n"))}\n</${tag}>`;
}

/** Takes the tagged lines off the end of the text. `content` is empty when the text ends in anything else. */
export function splitTaggedEnd(text: string, tag: SummaryTag): { before: string; content: string } {
  const whole = text.trimEnd();
  const [opening, closing] = [`<${tag}>`, `\n</${tag}>`];
  const absent = { before: whole, content: "" };
  if (!whole.endsWith(closing)) return absent;
  const start = whole.lastIndexOf(`\n${opening}`) + 1;
  if (!whole.startsWith(opening, start)) return absent;
  const before = whole.slice(0, start);
  const content = whole.slice(start + opening.length, -closing.length);
  const followsBlankLine = start === 0 || /\n\r?\n$/.test(before.slice(-3));
  const isOneElement = /^\r?(?:\n|$)/.test(content) && !content.includes(closing);
  return followsBlankLine && isOneElement ? { before: before.trimEnd(), content } : absent;
}
