export type SummaryTag = "ledger" | "read-files" | "modified-files";

const TAG_OPENING_A_LINE = /^([ \t]*)(?=<\/?(?:ledger|read-files|modified-files)>)/gm;

/** Puts Markdown's backslash before any of the summary's own tags that opens a line, so that no parser acts on it. */
export function escapeSummaryTags(text: string): string {
  return text.replace(TAG_OPENING_A_LINE, "$1\\");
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
