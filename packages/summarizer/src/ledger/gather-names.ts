import { nameFinder } from "./find-names.ts";
import { carriedEvidence, isNoise, mentionEvidence } from "./name-evidence.ts";
import type { NameGroup } from "./name-group.ts";
import { keyOf, splitField } from "./name-shape.ts";
import type { Passage } from "./passages.ts";

/** A passage, or a group of the previous ledger: where a name can be listed. */
export interface Place {
  source: string;
  entryId: string;
  order: number;
}

export interface Sighting {
  place: Place;
  written: string;
  /** How well the place explains the name. */
  fit: number;
}

export interface Candidate {
  evidence: number;
  sightings: Sighting[];
}

const DEFINITION_FIT = 4;
const FILE_FIT = 2;
/** A value that an earlier record holds too is listed again only where there is room to spare. */
const REPEAT_WEIGHT = 0.03;
/** "fast-forward" is a term of the work once this many passages have used it. */
const PASSAGES_THAT_MAKE_A_TERM = 3;
const FIELD_CHARACTERS = 25;

/** Every name in the earlier groups and the passages, with the evidence that it will be needed again. */
export function gatherNames(earlier: readonly NameGroup[], passages: readonly Passage[]): Candidate[] {
  const candidates = new Map<string, Candidate>();
  let age = passages.reduce((sum, passage) => sum + sizeOf(passage), 0);

  for (const [order, group] of earlier.entries()) {
    const place = { source: group.source, entryId: group.entryId, order };
    for (const { name, evidence } of group.names) {
      addSighting(candidates, keyOf(name), carriedEvidence(evidence, age), {
        place,
        written: name,
        fit: FILE_FIT,
      });
    }
  }
  const doubts = new Map<string, number>();
  const findNames = nameFinder();
  for (const [index, passage] of passages.entries()) {
    const { source, entryId, origin } = passage;
    const place = { source, entryId, order: earlier.length + index };
    const fit = origin === "read" || origin === "written" ? FILE_FIT : 1;
    age -= sizeOf(passage);
    for (const [key, mention] of findNames(passage)) {
      if (isNoise(mention, origin)) continue;
      if (mention.doubtful && !candidates.has(key)) {
        doubts.set(key, (doubts.get(key) ?? 0) + 1);
        if (doubts.get(key) !== PASSAGES_THAT_MAKE_A_TERM && origin !== "command") continue;
      }
      const sighting = { place, written: mention.written, fit: mention.defined ? fit * DEFINITION_FIT : fit };
      addSighting(candidates, key, mentionEvidence(mention, origin, age), sighting);
    }
  }
  return [...candidates.values()];
}

const sizeOf = ({ text, fields }: Passage): number => text.length + fields.length * FIELD_CHARACTERS;

/** A bare name may be listed wherever it was seen. A field's value stays with the record that first held it. */
function addSighting(
  candidates: Map<string, Candidate>,
  key: string,
  evidence: number,
  sighting: Sighting,
): void {
  const candidate = candidates.get(key);
  const first = candidate?.sightings[0];
  if (!candidate || !first) {
    candidates.set(key, { evidence, sightings: [sighting] });
    return;
  }
  const { field, value } = splitField(sighting.written);
  // That two records say `cabin: business` is no sign that either will be needed.
  if (field === undefined || value === key) candidate.evidence += evidence;

  if (splitField(first.written).field === undefined) {
    if (field === undefined) candidate.sightings.push(sighting);
    else candidate.sightings = [sighting];
  } else if (field !== undefined && first.place.source !== sighting.place.source) {
    const repeat = { evidence: evidence * REPEAT_WEIGHT, sightings: [sighting] };
    candidates.set(`${sighting.place.source}\n${sighting.written}`, repeat);
  }
}
