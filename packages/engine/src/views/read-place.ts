import { mainThreadOf } from "@turnfold/core";
import { type Place, type PlaceQuery, TurnfoldError } from "@turnfold/protocol";
import type { SessionReader } from "../log/session-reader.ts";

/** Half a page of the transcript, so that the entry lies in the middle of the page that ends there. */
const ENTRIES_AHEAD = 50;

export async function readPlace(reader: SessionReader, { entryId }: PlaceQuery): Promise<Place> {
  const { compactionId, keptFrom } = mainThreadOf(reader.state).totals;
  return {
    keptFrom: compactionId === null ? 0 : keptFrom,
    endId: entryId === undefined ? null : await idAhead(reader, entryId),
  };
}

/** An entry knows its parent alone, so what follows it is found from the leaf. */
async function idAhead(reader: SessionReader, entryId: string): Promise<string | null> {
  const { position } = await reader.entryWithId(entryId);
  const outline = await reader.outlineTo(reader.leaf.position, { from: position });
  if (outline[0]?.position !== position)
    throw new TurnfoldError("not_found", "This entry is not on the current branch");
  const end = outline[ENTRIES_AHEAD];
  return end ? (await reader.entryAt(end.position)).entry.id : null;
}
