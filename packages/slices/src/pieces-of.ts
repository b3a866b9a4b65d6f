/** Parsing, printing or hashing this much text takes a millisecond or two. */
export const SLICE_CHARACTERS = 256 * 1024;

/** Cuts a text into pieces of at most `characters`, never inside a surrogate pair. An empty text is one piece. */
export function piecesOf(text: string, characters: number = SLICE_CHARACTERS): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (text.length - start > characters) {
    const end = start + characters - (text.codePointAt(start + characters - 1)! > 0xffff ? 1 : 0);
    pieces.push(text.slice(start, end));
    start = end;
  }
  return [...pieces, text.slice(start)];
}
