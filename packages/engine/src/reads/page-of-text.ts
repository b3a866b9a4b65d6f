import type { EntryTextQuery, TextPage } from "@turnfold/protocol";

const DEFAULT_PAGE_CHARACTERS = 8000;

/** A page never ends between the halves of a surrogate pair. */
export function pageOfText(
  whole: string,
  { offset = 0, limit = DEFAULT_PAGE_CHARACTERS }: Pick<EntryTextQuery, "offset" | "limit">,
): TextPage {
  const end = offset + limit + ((whole.codePointAt(offset + limit - 1) ?? 0) > 0xffff ? 1 : 0);
  return {
    text: whole.slice(offset, end),
    totalCharacters: whole.length,
    nextOffset: end < whole.length ? end : null,
  };
}
