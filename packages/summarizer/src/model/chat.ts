const SPEAKS_TO_USER = [
  /\b(?:would you (?:like|prefer)|do you (?:want|need|mean)|(?:shall|should|can|may) I\b|let me know|anything else\b.*\?)/i,
  /\b(?:(?:could|can|would) you|please) (?:please )?(?:provide|share|paste|send|clarify|specify|confirm|tell me)/i,
  /请(?:提供|告诉我|问您)|需要我|您(?:想|希望)|(?:いかが|よろしい)(?:です|でしょう)か|möchten sie|soll ich|souhaitez-vous|voulez-vous|te gustaría|quieres que/i,
];
const PROMISES_WORK =
  /^(?:(?:sure|ok(?:ay)?|understood|got it|certainly|of course|great|now|next)\W+)*(?:i['’]ll|i will|let me|i['’](?:d be|m) (?:happy|glad|ready)|i can help|i (?:don['’]t|do not) see|$)/i;
const LIST_OR_HEADING = /^\s*(?:[-*+•>|]|\d+[.)]|#{1,6})\s/;
const QUOTATION =
  /"[^"\n]*"|“[^”\n]*”|「[^」\n]*」|`[^`\n]*`|\b(?:asked|asks|said|says|wrote|question)\b[^.?\n]*\??/gi;
/** A remark in chat is short. A longer text says something of its own, even if it holds a question. */
const REMARK_CHARACTERS = 500;

/** The words in the writer's own voice: outside lists, headings and quotations. */
const ownWords = (text: string): string =>
  text
    .split("\n")
    .filter((line) => !LIST_OR_HEADING.test(line))
    .join("\n")
    .replace(QUOTATION, "…");

const speaksToUser = (text: string): boolean => SPEAKS_TO_USER.some((words) => words.test(ownWords(text)));

/** Drops a last paragraph such as "Would you like more detail?" from a text with lists or headings. */
export function withoutClosingOffer(text: string): string {
  const start = text.lastIndexOf("\n\n");
  const [body, closing] = [text.slice(0, Math.max(0, start)), text.slice(start + 2)];
  const isOffer =
    !closing.includes("\n") &&
    /^(?:would you like|do you want me|let me know|shall I|is there anything)/i.test(closing);
  return isOffer && body.split("\n").some((line) => LIST_OR_HEADING.test(line)) ? body.trimEnd() : text;
}

/** Whether a text asks the user something or promises work, where it should have summarized. */
export function isChat(text: string, customInstructions = ""): boolean {
  if (speaksToUser(text)) return true;
  if (text.length > REMARK_CHARACTERS) return false;
  const words = ownWords(text).trim();
  if (words === text && PROMISES_WORK.test(text)) return true;
  const wantsQuestions = /question|\bask|问题|質問|frage|pregunta/i.test(customInstructions);
  return !wantsQuestions && /[?？؟](?![\w=])/.test(words);
}
