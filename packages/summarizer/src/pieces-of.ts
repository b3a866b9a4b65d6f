/** Cuts a text into pieces of at most `characters`, never inside a surrogate pair. An empty text is one piece. */
export function piecesOf(text: string, characters: number): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (text.length - start > characters) {
    const end = start + characters - (text.codePointAt(start + characters - 1)! > 0xffff ? 1 : 0);
    pieces.push(text.slice(start, end));
    start = end;
  }
  return [...pieces, text.slice(start)];
}
