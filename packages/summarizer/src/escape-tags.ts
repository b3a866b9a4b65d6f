const TAG_NAMES = [
  "conversation",
  "previous-summary",
  "partial-summary",
  "earlier-notes",
  "custom-instructions",
  "read-files",
  "modified-files",
];
const TAG_START = new RegExp(`<(?=[\\s/]{0,8}(?:${TAG_NAMES.join("|")})\\b)`, "gi");

/** Escapes the tags that delimit a prompt's sections and a summary's file lists. Other markup is unchanged. */
export const escapeTags = (text: string): string => text.replace(TAG_START, "&lt;");
