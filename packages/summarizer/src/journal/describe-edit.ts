import { fieldsOf, isString, itemsOf } from "../span/fields.ts";
import { oneLine } from "../span/one-line.ts";

const WHOLE_CHARACTERS = 200;
const PART_CHARACTERS = 130;
const REMOVED_FIELD = /^(?:old_?(?:str|string|text)|search)$/i;
const ADDED_FIELD =
  /^(?:new_?(?:str|string|text|source)|replace|content|contents|file_text|insert_text|text)$/i;
const PATCH_FIELD = /^(?:patch|diff|input|command|cmd)$/;
const DECLARATION =
  /^(?:(?:export|default|pub|public|private|protected|static|async|abstract) )*(?:func(?: \([^)]{0,80}\))?|function|def|fn|class|interface|type|struct|enum|trait) (\w+)|^export const (\w+)|^(?:private|public|protected|async) (?:async )?(\w+)\(|^#{1,3} (.{3,60})|^(?:it|test|describe)\(["'](.{3,60}?)["']/;
const BOILERPLATE = /^(?:import |from \S+ import |package |#!|"[\w./-]+"$|\W*$)/;
const COMMENT = /^(?:\/\/|\/?\*+|""") ?\p{L}.{20}/u;
const COMMENT_CHARACTERS = 90;

interface Change {
  removed: string[];
  added: string[];
}

/** The size of an edit, and a quotation: a short one whole, and of a long one what it declares or removes. */
export function describeEdit(input: unknown): { size: string; quote: string } {
  const changes = [input, fieldsOf(input).operation, ...itemsOf(fieldsOf(input).edits)].map(changeIn);
  const [before, after] = [changes.flatMap(({ removed }) => removed), changes.flatMap(({ added }) => added)];
  const [removed, added] = [without(before, after), without(after, before)];
  const whole = signed(removed.join(" "), added.join(" "));
  if (whole.length <= WHOLE_CHARACTERS) return { size: "", quote: oneLine(whole, WHOLE_CHARACTERS) };

  const [gone, declared] = [declaredIn(removed), declaredIn(added)];
  const [fresh, dropped] = [without(declared, gone), without(gone, declared)];
  const names = Object.entries({ adds: fresh, changes: without(declared, fresh), removes: dropped })
    .flatMap(([verb, listed]) => (listed.length > 0 ? `${verb} ${listed.join(", ")}` : []))
    .join("; ");
  // A comment tends to say what the change is for.
  const comment = added.find((line) => COMMENT.test(line))?.slice(0, COMMENT_CHARACTERS) ?? "";
  const lines = added.filter((line) => !BOILERPLATE.test(line));
  const opening = lines.length > 0 ? signed("", lines.join(" ")) : whole;
  return {
    size: `+${added.length}${removed.length > 0 ? ` -${removed.length}` : ""} lines`,
    quote: names
      ? oneLine(`${oneLine(names, WHOLE_CHARACTERS)} ${comment}`, Infinity)
      : `${oneLine(opening.slice(0, PART_CHARACTERS), PART_CHARACTERS)}…`,
  };
}

function changeIn(edit: unknown): Change {
  const fields = isString(edit) ? [["patch", edit] as const] : Object.entries(fieldsOf(edit));
  const linesIn = (name: RegExp): string[] =>
    fields
      .flatMap(([field, value]) => (name.test(field) ? [value].flat().filter(isString) : []))
      .flatMap((text) => text.split("\n"));
  const patch = linesIn(PATCH_FIELD);
  const marked = (mark: RegExp): string[] =>
    patch.filter((line) => mark.test(line)).map((line) => line.slice(1));
  const trimmed = (lines: string[]): string[] => lines.map((line) => line.trim()).filter(Boolean);
  return {
    removed: trimmed([...linesIn(REMOVED_FIELD), ...marked(/^-(?!--)/)]),
    added: trimmed([...linesIn(ADDED_FIELD), ...marked(/^\+(?!\+\+)/)]),
  };
}

function without(lines: readonly string[], others: readonly string[]): string[] {
  const known = new Set(others);
  return lines.filter((line) => !known.has(line));
}

const signed = (removed: string, added: string): string =>
  [removed && `- ${removed}`, added && `+ ${added}`].filter(Boolean).join(" | ");

const declaredIn = (lines: readonly string[]): string[] => [
  ...new Set(lines.flatMap((line) => DECLARATION.exec(line)?.slice(1).find(Boolean) ?? [])),
];
