/** Exact names, with the file or tool and the entry that showed them. */
export interface NameGroup {
  source: string;
  entryId: string;
  names: ScoredName[];
}

export interface ScoredName {
  /** A value whose field is known is written `field: value`. */
  name: string;
  /** Grows with the chance that the agent will need the name again. */
  evidence: number;
}

/** One source's groups as they are stored. Names fill most of a ledger, so every byte saved keeps more of them. */
export interface PackedSource {
  source: string;
  groups: PackedGroup[];
}

/** The names are joined by `|`, which none holds. Each has one letter: its evidence, on a logarithmic scale. */
export type PackedGroup = [entryId: string, names: string, scores: string];

const SCALE = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const STEPS_PER_DOUBLING = 3;
const STEP_OF_ONE = 30;
/** A name's separator and its score. */
export const BYTES_BESIDE_A_NAME = 2;

export function packGroups(groups: readonly NameGroup[]): PackedSource[] {
  const bySource = Map.groupBy(groups, ({ source }) => source);
  return Array.from(bySource, ([source, sameSource]) => ({ source, groups: sameSource.map(packGroup) }));
}

function packGroup({ entryId, names }: NameGroup): PackedGroup {
  const scores = names.map(({ evidence }) => {
    const step = Math.round(STEP_OF_ONE + STEPS_PER_DOUBLING * Math.log2(evidence));
    return SCALE[Math.max(0, Math.min(step, SCALE.length - 1))];
  });
  return [entryId, names.map(({ name }) => name).join("|"), scores.join("")];
}

export function unpackGroups(sources: readonly PackedSource[]): NameGroup[] {
  return sources.flatMap(({ source, groups }) =>
    groups.map(([entryId, names, scores]) => ({ source, entryId, names: unpackNames(names, scores) })),
  );
}

function unpackNames(names: string, scores: string): ScoredName[] {
  return names.split("|").flatMap((name, index) => {
    const step = SCALE.indexOf(scores.charAt(index));
    return name ? [{ name, evidence: 2 ** ((step - STEP_OF_ONE) / STEPS_PER_DOUBLING) }] : [];
  });
}
