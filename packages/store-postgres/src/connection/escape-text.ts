// PostgreSQL's text cannot hold NUL. It is stored as U+0001 and "0", and U+0001 itself as U+0001 and "1".

export const escapeText = (text: string): string =>
  text.replaceAll("\u0001", "\u00011").replaceAll("\0", "\u00010");

export const unescapeText = (stored: string): string =>
  stored.replaceAll("\u00010", "\0").replaceAll("\u00011", "\u0001");
