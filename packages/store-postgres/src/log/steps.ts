import { type LogWrite, piecesOf, type ReplacementWrite } from "@turnfold/engine";

const PIECE_CHARACTERS = 256 * 1024;
const STEP_CHARACTERS = 512 * 1024;
/** What a row costs to write, beside its text. */
const CHARACTERS_PER_ROW = 250;
export const KEYS_PER_STEP = 2000;

/** The arguments of `turnfold.add_rows`, after the log. */
export type Step = [
  positions: number[],
  pieces: number[],
  areLast: boolean[],
  texts: string[],
  keys: string[],
  keyPositions: number[],
];

/** Divides a write into statements that are each quick to encode and to run. Most writes make one. */
export function stepsOf({ events, expectedVersion, index }: ReplacementWrite): Step[] {
  const steps: Step[] = [];
  const stepAt = (number: number): Step => (steps[number] ??= [[], [], [], [], [], []]);
  let size = 0;
  for (const [offset, event] of events.entries()) {
    const texts = piecesOf(event, PIECE_CHARACTERS);
    for (const [piece, text] of texts.entries()) {
      const [positions, pieces, areLast, stepTexts] = stepAt(Math.floor(size / STEP_CHARACTERS));
      positions.push(expectedVersion + offset + 1);
      pieces.push(piece);
      areLast.push(piece === texts.length - 1);
      stepTexts.push(text);
      size += text.length + CHARACTERS_PER_ROW;
    }
  }
  for (const [number, [key, position]] of lastOfEachKey(index).entries()) {
    const [, , , , keys, keyPositions] = stepAt(Math.floor(number / KEYS_PER_STEP));
    keys.push(key);
    keyPositions.push(position);
  }
  return steps;
}

/** One statement may not change a row twice. */
const lastOfEachKey = (index: LogWrite["index"]): LogWrite["index"] => [...new Map(index)];
