import { takeWithin } from "../summary/take-within.ts";
import { byWorth } from "./by-worth.ts";
import type { Candidate, Place, Sighting } from "./gather-names.ts";
import { jsonBytes } from "./json-bytes.ts";
import { chanceOf } from "./name-evidence.ts";
import { BYTES_BESIDE_A_NAME, packGroups, type PackedSource, type ScoredName } from "./name-group.ts";

/** More names contend than will fit, since one that shares a heading can beat a better one that does not. */
const CONTENDER_FACTOR = 1.3;
/** About how many groups share the cost of naming their source. */
const GROUPS_PER_SOURCE = 2;

/** The names most worth keeping that fit in `maxBytes` of JSON, each listed once, in a place that shows it. */
export function groupNames(candidates: readonly Candidate[], maxBytes: number): PackedSource[] {
  const sizeOf = ({ sightings }: Candidate): number =>
    (sightings[0]?.written.length ?? 0) + BYTES_BESIDE_A_NAME;
  const ranked = candidates
    .map((candidate) => ({ candidate, worth: chanceOf(candidate.evidence) / sizeOf(candidate) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ candidate }) => candidate);
  const sightings = chooseSightings(takeWithin(ranked, maxBytes * CONTENDER_FACTOR, sizeOf));
  // The bytes of a name's quotation marks stand for those beside it.
  const offers = Array.from(sightings, ([{ evidence }, { place, written }]) => {
    return { name: written, evidence, group: place, value: chanceOf(evidence), cost: jsonBytes(written) };
  });
  const groupBytes = ({ entryId }: Place): number => jsonBytes([entryId, "", ""]) + 1;
  const sourceBytes = ({ source }: Place): number => jsonBytes({ source, groups: [] }) + 1;

  const groups = new Map<Place, ScoredName[]>();
  const sources = new Set<string>();
  let left = maxBytes;
  for (const offer of byWorth(
    offers,
    (place) => groupBytes(place) + sourceBytes(place) / GROUPS_PER_SOURCE,
  )) {
    const place = offer.group;
    const members = groups.get(place) ?? [];
    left -=
      offer.cost +
      (groups.has(place) ? 0 : groupBytes(place)) +
      (sources.has(place.source) ? 0 : sourceBytes(place));
    if (left < 0) break;
    members.push(offer);
    groups.set(place, members);
    sources.add(place.source);
  }
  const inOrder = [...groups].sort(([a], [b]) => a.order - b.order);
  return packGroups(inOrder.map(([{ source, entryId }, names]) => ({ source, entryId, names })));
}

const ROUNDS = 3;

/**
 * Each group costs a heading, so a name goes where many others go, and by choice where it is defined. Every
 * round weighs a place by the names that chose it in the round before.
 */
function chooseSightings(candidates: readonly Candidate[]): Map<Candidate, Sighting> {
  const chosen = new Map<Candidate, Sighting>();
  let votes = candidates.flatMap(({ sightings }) => sightings);
  for (let round = 0; round < ROUNDS; round++) {
    const voters = Map.groupBy(votes, ({ place }) => place);
    const pull = ({ place, fit }: Sighting): number => fit * (voters.get(place)?.length ?? 0);
    for (const candidate of candidates) {
      chosen.set(
        candidate,
        candidate.sightings.reduce((best, next) => (pull(next) >= pull(best) ? next : best)),
      );
    }
    votes = [...chosen.values()];
  }
  return chosen;
}
