import { inOneStep } from "@turnfold/slices";
import { dampingOf, PASSAGE_WEIGHT } from "./score-findings.ts";
import type { SearchIndex } from "./search-index.ts";
import type { SearchTerm } from "./search-terms.ts";
import { askedFor, roleWeight } from "./source-weight.ts";
import { TermStatistics } from "./term-statistics.ts";

const MESSAGES_PER_HIT = 8;
const LEAST_MESSAGES = 64;
/** Above any sum of weights. */
const EXACT_SCORE = 1000;

export interface Shortlist {
  /** The positions of the entries that give the messages' text, the newest message first. */
  positions: number[];
  statistics: TermStatistics;
  /** Some that may hold the whole query, or a quotation or an identifier from it, are left off. */
  leavesOutExact: boolean;
  hasView: boolean;
}

interface Branch {
  /** By log position. */
  isSearched: Uint8Array;
  messages: number;
  characters: number;
  /** What gives the text of the user's newest message. */
  request?: number;
  hasView: boolean;
}

/** The messages of a branch that are worth reading, going by the index alone. `undefined` if none has a term. */
export async function shortlistOf(
  index: SearchIndex,
  terms: readonly SearchTerm[],
  { leaf, upTo, limit }: { leaf: number; upTo: number; limit: number },
): Promise<Shortlist | undefined> {
  const { entries, words } = index;
  const { isSearched, messages, characters, request, hasView } = await inOneStep(() =>
    branchOf(index, leaf, upTo),
  );
  const holders: number[][] = [];
  for (const term of terms) {
    if (!words.isOpen) return undefined;
    holders.push(await inOneStep(() => words.positionsWith(term).filter((position) => isSearched[position])));
  }
  const matching = holders.map(({ length }) => length);
  if (!matching.some(Boolean)) return undefined;

  const statistics = new TermStatistics(terms, { messages, characters, matching });
  const scores = new Float64Array(leaf + 1);
  const asked = askedFor(terms);
  for (const [term, weight] of statistics.weights().entries()) {
    const bonus = terms[term]!.exact ? (term === 0 ? terms.length : 1) * EXACT_SCORE : 0;
    await inOneStep(() => {
      for (const position of holders[term]!) {
        const { role, characters: length } = entries[position]!;
        const share = 1 / (1 + dampingOf(length, statistics)) + PASSAGE_WEIGHT;
        scores[position]! += bonus + weight * share * roleWeight(role, asked);
      }
    });
  }

  const room = Math.max(LEAST_MESSAGES, MESSAGES_PER_HIT * limit);
  const best = await inOneStep(() => bestPositions(scores, room + 1));
  // The ranking takes the first of the user's messages that it reads for the newest.
  const positions = [...new Set([...best.slice(0, room), ...(request ? [request] : [])])];
  return {
    positions: positions.sort((a, b) => entries[b]!.textOf! - entries[a]!.textOf!),
    statistics,
    leavesOutExact: scores[best[room] ?? 0]! >= EXACT_SCORE,
    hasView,
  };
}

/** Marks the entries that give a branch's text: its messages, and in place of an edited one its newest edit. */
function branchOf({ entries }: SearchIndex, leaf: number, upTo: number): Branch {
  const branch: Branch = { isSearched: new Uint8Array(leaf + 1), messages: 0, characters: 0, hasView: false };
  const newestEdits = new Map<number, number>();
  for (let position = leaf; position > 0; position = entries[position]!.parent) {
    const { textOf, changesView } = entries[position]!;
    branch.hasView ||= changesView;
    if (textOf === undefined || textOf > upTo) continue;
    if (textOf !== position) {
      if (!newestEdits.has(textOf)) newestEdits.set(textOf, position);
      continue;
    }
    const giver = newestEdits.get(position) ?? position;
    const { role, characters } = entries[giver]!;
    branch.isSearched[giver] = 1;
    branch.messages++;
    branch.characters += characters;
    if (role === "user") branch.request ??= giver;
  }
  return branch;
}

/** Best first. Ties go to the newer. */
function bestPositions(scores: Float64Array, count: number): number[] {
  const best: number[] = [];
  let least = 0;
  const trim = (): void => {
    best.sort((a, b) => scores[b]! - scores[a]!).splice(count);
    least = scores[best[count - 1] ?? 0]!;
  };
  for (let position = scores.length - 1; position > 0; position--)
    if (scores[position]! > least && best.push(position) > 2 * count) trim();
  trim();
  return best;
}
