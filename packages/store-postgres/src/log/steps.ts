import type { ReplacementWrite } from "@turnfold/engine";
import { piecesOf } from "@turnfold/slices";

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

const emptyStep = (): Step => [[], [], [], [], [], []];

/** Divides a write into statements that are each quick to make and to run. Most writes make one. */
export function* stepsOf({ events, expectedVersion, index }: ReplacementWrite): Generator<Step, undefined> {
  let step = emptyStep();
  let room = STEP_CHARACTERS;
  for (const [offset, event] of events.entries()) {
    const texts = piecesOf(event, PIECE_CHARACTERS);
    for (const [piece, text] of texts.entries()) {
      if (room <= 0) {
        yield step;
        [step, room] = [emptyStep(), STEP_CHARACTERS];
      }
      const [positions, pieces, areLast, stepTexts] = step;
      positions.push(expectedVersion + offset + 1);
      pieces.push(piece);
      areLast.push(piece === texts.length - 1);
      stepTexts.push(text);
      room -= text.length + CHARACTERS_PER_ROW;
    }
  }
  for (let start = 0; start < index.length; start += KEYS_PER_STEP) {
    if (start > 0) {
      yield step;
      step = emptyStep();
    }
    const [, , , , keys, keyPositions] = step;
    // One statement may not change a row twice, so only the last position of a key is sent.
    for (const [key, position] of new Map(index.slice(start, start + KEYS_PER_STEP))) {
      keys.push(key);
      keyPositions.push(position);
    }
  }
  yield step;
}
