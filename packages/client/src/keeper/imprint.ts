/**
 * A value's keys and leaves in one flat list. It shares the value's strings, which cannot change, so it records
 * the value against later mutation without copying or hashing any text. Bytes are recorded by identity.
 */
export type Imprint = unknown[];

const LIST = Symbol("list");
const RECORD = Symbol("record");
const END = Symbol("end");
const BYTES_PER_CELL = 8;

export function imprintOf(value: unknown, cells: Imprint = []): Imprint {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) {
    cells.push(value);
  } else if (Array.isArray(value)) {
    cells.push(LIST);
    for (const item of value) imprintOf(item, cells);
    cells.push(END);
  } else if ("toJSON" in value && typeof value.toJSON === "function") {
    imprintOf(value.toJSON(), cells);
  } else {
    cells.push(RECORD);
    for (const key in value) {
      const field = (value as Record<string, unknown>)[key];
      if (field === undefined) continue;
      cells.push(key);
      imprintOf(field, cells);
    }
    cells.push(END);
  }
  return cells;
}

export function sameImprint(one: Imprint, other: Imprint | undefined): boolean {
  return one.length === other?.length && one.every((cell, index) => Object.is(cell, other[index]));
}

export function sameValue(one: unknown, other: unknown): boolean {
  return sameImprint(imprintOf(one), imprintOf(other));
}

/** Roughly the memory that an imprint keeps alive. */
export function bytesOf(imprint: Imprint): number {
  let bytes = imprint.length * BYTES_PER_CELL;
  for (const cell of imprint) {
    if (typeof cell === "string") bytes += cell.length;
    else if (ArrayBuffer.isView(cell)) bytes += cell.byteLength;
  }
  return bytes;
}
