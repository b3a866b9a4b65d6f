/** Keeps the head and tail of a text longer than `maxCharacters`, with `note(omitted)` between them. */
export function clipText(text: string, maxCharacters: number, note: (omitted: number) => string): string {
  if (text.length <= maxCharacters) return text;
  const headLength = Math.ceil(maxCharacters * 0.6);
  // A cut through a surrogate pair would leave text that providers reject.
  const head = text.slice(0, headLength).replace(/[\ud800-\udbff]$/, "");
  const tail = text.slice(text.length - (maxCharacters - headLength)).replace(/^[\udc00-\udfff]/, "");
  const clipped = head + note(text.length - head.length - tail.length) + tail;
  return clipped.length < text.length ? clipped.toWellFormed() : text;
}
