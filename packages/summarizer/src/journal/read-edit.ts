import { fieldsOf, isString, itemsOf } from "@turnfold/protocol/json";
import { declaredName } from "./read-code.ts";
import { plainLines } from "./read-output.ts";

const REMOVED_FIELD = /^(?:old_?(?:str|string|text)|search)$/i;
const ADDED_FIELD =
  /^(?:new_?(?:str|string|text|source)|replace|content|contents|file_text|insert_text|text)$/i;
const PATCH_FIELD = /^(?:patch|diff|input|command|cmd)$/;

export interface Change {
  removed: string[];
  /** With the blank lines, which part a document's paragraphs. */
  added: string[];
  /** The unchanged declaration above the first new line. */
  under?: string;
}

/** The lines that an edit takes out and puts in. */
export function readEdit(input: unknown): Change {
  const edits = [input, fieldsOf(input).operation, ...itemsOf(fieldsOf(input).edits)].map(sidesOf);
  const [before, after] = [edits.flatMap((edit) => edit.before), edits.flatMap((edit) => edit.after)];
  const [old, kept] = [new Set(before), new Set(after)];
  const firstNew = after.findIndex((line) => line && !old.has(line));
  return {
    removed: before.filter((line) => line && !kept.has(line)),
    added: after.filter((line) => !line || !old.has(line)),
    under: after.slice(0, Math.max(0, firstNew)).map(declaredName).findLast(Boolean),
  };
}

function sidesOf(edit: unknown): { before: string[]; after: string[] } {
  const fields = isString(edit) ? [["patch", edit] as const] : Object.entries(fieldsOf(edit));
  const textsIn = (name: RegExp): string[] =>
    fields.flatMap(([field, value]) => (name.test(field) ? [value].flat().filter(isString) : []));
  const patch = textsIn(PATCH_FIELD).flatMap((text) => text.split("\n"));
  const marked = (mark: RegExp): string[] =>
    patch.filter((line) => mark.test(line)).map((line) => line.slice(1));
  return {
    before: [...textsIn(REMOVED_FIELD), ...marked(/^-(?!--)/)].flatMap(plainLines),
    after: [...textsIn(ADDED_FIELD), ...marked(/^\+(?!\+\+)/)].flatMap(plainLines),
  };
}
