import { splitField } from "./name-shape.ts";

/** Bounds the work on text that repeats a name inside longer words. A miss only lists a name twice. */
const MAX_NEAR_MISSES = 50;

/** Whether the text has the name, and its field if it has one, other than as pieces of longer words. */
export function showsName(text: string, name: string): boolean {
  const { field, value } = splitField(name);
  return hasWord(text, value) && (field === undefined || hasWord(text, field));
}

/** `showsName` for many names. Most are ruled out by the text's set of words, with no search through it. */
export function namesShownIn(text: string): (name: string) => boolean {
  const words = new Set(text.match(/\w+/g));
  return (name) =>
    (splitField(name).value.match(/\w+/g) ?? []).every((word) => words.has(word)) && showsName(text, name);
}

function hasWord(text: string, word: string): boolean {
  let at = -1;
  for (let tries = 0; tries < MAX_NEAR_MISSES; tries++) {
    at = text.indexOf(word, at + 1);
    if (at < 0) return false;
    if (!/\w/.test((text[at - 1] ?? "") + (text[at + word.length] ?? ""))) return true;
  }
  return false;
}
