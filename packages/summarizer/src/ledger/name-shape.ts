export type Shape =
  | "url"
  | "path"
  | "file"
  | "flag"
  | "number"
  | "id"
  | "constant"
  | "snake"
  | "camel"
  | "kebab"
  | "member"
  | "word";

const FILE_EXTENSIONS = `c cc cpp cs css csv docx env go gif h hpp html ini ipynb java jpeg jpg js json jsonl jsx kt lock
  log md mdx mjs mod pdf php png pptx proto py rb rs scss sh sql sum svg swift tf toml ts tsv tsx txt vue xlsx xml yaml yml zip`;
export const FILE_ENDING: RegExp = new RegExp(`[^.]\\.(?:${FILE_EXTENSIONS.split(/\s+/).join("|")})$`);

/** The first that matches decides. */
const SHAPES: ReadonlyArray<[Shape, RegExp]> = [
  ["url", /^\w+:\/\/|^[\w.+-]+@[\w-]+\.[a-z]/],
  ["number", /^-?\d[\d.,:/-]*%?$/],
  ["path", /\//],
  ["file", FILE_ENDING],
  ["flag", /^--[a-z]/i],
  ["id", /^(?=.*\d{3})|^(?=.*\d)(?:[A-Z\d-]{5,}|[a-f\d-]{7,})$|^v\d+\.\d/],
  ["member", /^[^.]+\.[^.]/],
  ["constant", /^[A-Z\d]+(?:_[A-Z\d]+)+$/],
  ["snake", /_/],
  ["camel", /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z]\d/],
  ["kebab", /[a-z]-[a-z]/i],
];

export function shapeOf(name: string): Shape {
  return SHAPES.find(([, pattern]) => pattern.test(name))?.[0] ?? "word";
}

const FIELD_SEPARATOR = ": ";

export const withField = (field: string, value: string): string => field + FIELD_SEPARATOR + value;

export function splitField(name: string): { field?: string; value: string } {
  const at = name.indexOf(FIELD_SEPARATOR);
  return at < 0
    ? { value: name }
    : { field: name.slice(0, at), value: name.slice(at + FIELD_SEPARATOR.length) };
}

/** "business" or "162" means nothing without its field. */
export const isAmbiguous = (value: string): boolean =>
  shapeOf(value) === "word" || /^[\d.]{1,4}$/.test(value);

/** The key under which mentions of one name meet. An id is the same id under any field. */
export function keyOf(name: string): string {
  const { field, value } = splitField(name);
  return field !== undefined && isAmbiguous(value) ? name : value;
}
