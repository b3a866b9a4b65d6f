/** Exact names, with the file or tool and the entry that showed them. Packed, since they fill most of a ledger. */
export interface NameGroup {
  source: string;
  entryId: string;
  /** Joined by `|`, which no name holds. A value whose field is known is written `field: value`. */
  names: string;
  /** One letter for each name: its evidence, on a logarithmic scale. */
  scores: string;
}

export interface ScoredName {
  name: string;
  /** Grows with the chance that the agent will need the name again. */
  evidence: number;
}

const SCALE = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const STEPS_PER_DOUBLING = 3;
const STEP_OF_ONE = 30;
/** A name's separator and its score. */
export const BYTES_BESIDE_A_NAME = 2;

export function packNames(names: readonly ScoredName[]): Pick<NameGroup, "names" | "scores"> {
  const scores = names.map(({ evidence }) => {
    const step = Math.round(STEP_OF_ONE + STEPS_PER_DOUBLING * Math.log2(evidence));
    return SCALE[Math.max(0, Math.min(step, SCALE.length - 1))];
  });
  return { names: names.map(({ name }) => name).join("|"), scores: scores.join("") };
}

export function unpackNames({ names, scores }: NameGroup): ScoredName[] {
  return names.split("|").flatMap((name, index) => {
    const step = SCALE.indexOf(scores.charAt(index));
    return name ? [{ name, evidence: 2 ** ((step - STEP_OF_ONE) / STEPS_PER_DOUBLING) }] : [];
  });
}
