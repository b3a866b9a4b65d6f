import { TurnfoldError } from "./errors.ts";

/** Node 22 and current browsers have these parts of the JSON standard, which TypeScript does not declare yet. */
const json = JSON as unknown as {
  parse(
    text: string,
    revive: (key: string, value: unknown, context?: { source: string }) => unknown,
  ): unknown;
  rawJSON?(source: string): unknown;
};

const BRAND = Symbol.for("turnfold.LargeInteger");

/** An integer whose digits a `number` would change, such as a 64-bit id. `JSON.stringify` writes it as it came. */
export class LargeInteger {
  readonly digits: string;

  /** The client and the library each bundle this class, and values pass from one to the other. */
  static [Symbol.hasInstance](value: unknown): value is LargeInteger {
    return typeof value === "object" && value !== null && BRAND in value;
  }

  constructor(digits: string) {
    this.digits = digits;
    Object.freeze(Object.defineProperty(this, BRAND, {}));
  }

  toString(): string {
    return this.digits;
  }

  toJSON(): unknown {
    if (!json.rawJSON) throw new TypeError("Writing a large integer as JSON needs Node 22 or newer");
    return json.rawJSON(this.digits);
  }
}

/** Whether a JSON value is an array or an object. A large integer is neither. */
export function isContainer(value: unknown): value is object {
  return typeof value === "object" && value !== null && !(value instanceof LargeInteger);
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  isContainer(value) && !Array.isArray(value);

// For data of unknown shape. What is not there reads as empty, and a list's items count as its fields.
export const fieldsOf = (value: unknown): Record<string, unknown> =>
  isContainer(value) ? (value as Record<string, unknown>) : {};
export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const objectsIn = (value: unknown): Array<Record<string, unknown>> => itemsOf(value).filter(isObject);
export const isString = (value: unknown): value is string => typeof value === "string";

/** `JSON.parse`, but a `LargeInteger` stands for each integer that would not be written back as it came. */
export function parseJson(text: string): unknown {
  const parsed: unknown = JSON.parse(text);
  // A reviver is several times slower, so it is used only where it has work to do.
  if (!holdsUnsafeNumber(parsed)) return parsed;
  if (!json.rawJSON && text.match(/(?<=[:,[]\s*)-?\d{16,}(?=\s*[,\]}])/g)?.some(wouldChange))
    throw new TurnfoldError(
      "invalid_request",
      "Reading an integer this large without rounding it needs Node 22 or newer",
    );
  return json.parse(text, (_key, value, context) =>
    isUnsafe(value) && context && wouldChange(context.source) ? new LargeInteger(context.source) : value,
  );
}

const wouldChange = (number: string): boolean => /^-?\d+$/.test(number) && String(Number(number)) !== number;

const MOST_INNER_VALUES = 50_000;

/** For JSON inside a string, where a request's limits do not look. With more values, it is taken as plain text. */
export function hasFewValues(text: string): boolean {
  if (text.length <= MOST_INNER_VALUES) return true;
  let values = 0;
  for (const mark of ",[{") {
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1))
      if (++values > MOST_INNER_VALUES) return false;
  }
  return true;
}

const isUnsafe = (value: unknown): value is number =>
  typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;

/** It keeps its own stack, as the value's depth has not been checked yet. */
function holdsUnsafeNumber(root: unknown): boolean {
  const pending: object[] = [[root]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    for (const item of Array.isArray(next) ? next : Object.values(next)) {
      if (typeof item === "object" && item !== null) pending.push(item);
      else if (isUnsafe(item)) return true;
    }
  }
  return false;
}

/** `JSON.stringify` for a caller's value, in which a `bigint` is written as a number. */
export function stringifyJson(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    // A replacer is slow too. Any other failure comes again here.
    return JSON.stringify(value, (_key, item: unknown) =>
      typeof item === "bigint" ? new LargeInteger(String(item)).toJSON() : item,
    );
  }
}

/** A copy of plain data, without undefined fields. It shares the strings, which are the bulk. */
export function copyJson<Value>(value: Value): Value {
  if (!isContainer(value)) return value;
  if (Array.isArray(value)) return value.map(copyJson) as Value;
  const copy = { ...value } as Record<string, unknown>;
  for (const key in copy) {
    const field = copy[key];
    if (typeof field === "object") copy[key] = copyJson(field);
    else if (field === undefined) delete copy[key];
  }
  return copy as Value;
}
