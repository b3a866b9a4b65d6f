/** Splits a text so that the pieces at odd indexes are the query's words. */
export function markTerms(text: string, query: string): string[] {
  const words = query.match(/[\p{L}\p{N}_]{2,}/gu);
  return words ? text.split(new RegExp(`(${words.join("|")})`, "iu")) : [text];
}
