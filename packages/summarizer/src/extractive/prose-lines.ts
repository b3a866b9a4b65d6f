const CODE_FENCE = /^ {0,8}```[^\n]*(.*?)(?:^ {0,8}```|(?![^]))/gms;
const TABLE_HEADER = /^\|.*\n\|[-:| ]+$/gm;
const LINK = /\[([^[\]\n]{1,200})\]\((?!https?:)[^()\s]{1,400}\)/g;
const NOT_PROSE = /^(?:#{1,6} |[-=_*]{3}|<\/?\w+>$)/;
const LIST_MARKER = /^(?:[-*+•>|]|\d{1,3}[.)]) (?:\[[ x]\] )?/;
const MAX_INLINE_CODE_CHARACTERS = 120;
const MAX_JOINED_ITEMS = 6;
const WRAPPED_LINE_CHARACTERS = 60;

export const INTRODUCES = /[:：]$/;

/** Markdown as plain lines that each make sense alone: a list or a short snippet joins the line that introduces it. */
export function proseLines(markdown: string): string[] {
  const lines: string[] = [];
  let itemsLeft = 0;
  for (const raw of markdown.replace(CODE_FENCE, inlineIfShort).replace(TABLE_HEADER, "").split("\n")) {
    const line = raw.replace(LINK, "$1").replaceAll("**", "").replace(/\s+/g, " ").trim();
    if (!/[\p{L}\p{N}]/u.test(line) || NOT_PROSE.test(line)) continue;
    const isRow = line.startsWith("|");
    const item = (isRow ? line.replace(/ \|$/, "").replaceAll(" | ", ", ") : line).replace(LIST_MARKER, "");
    const previous = lines.at(-1) ?? "";
    const isItem = LIST_MARKER.test(line);
    if (isItem && itemsLeft > 0) {
      lines[lines.length - 1] =
        `${previous.replace(/[.。]$/, "")}${INTRODUCES.test(previous) ? " " : "; "}${item}`;
      itemsLeft--;
    } else if (!isItem && continuesLine(previous, raw)) {
      lines[lines.length - 1] = `${previous} ${item}`;
    } else if (!isRow) {
      lines.push(item);
      itemsLeft = INTRODUCES.test(item) ? MAX_JOINED_ITEMS : 0;
    }
  }
  // An introduction whose subject was left out says nothing, unless it leads to a tool call.
  return lines.filter(
    (line, index) => line.length > 30 || !INTRODUCES.test(line) || index === lines.length - 1,
  );
}

function inlineIfShort(_fence: string, code: string): string {
  const snippet = code.trim();
  return snippet && snippet.length <= MAX_INLINE_CODE_CHARACTERS && !snippet.includes("\n")
    ? `- \`${snippet}\``
    : "";
}

const continuesLine = (previous: string, raw: string): boolean =>
  previous.length > WRAPPED_LINE_CHARACTERS && !/[.!?:。！？：]$/.test(previous) && /^\s*[a-z(]/.test(raw);
