import type { LoggedEntry } from "@turnfold/core";
import type { SessionReader } from "../log/session-reader.ts";

/** The entries that a move to `destination` leaves behind, oldest first, back to the common ancestor. */
export async function abandonedBranch(
  reader: SessionReader,
  leaf: number,
  destination: number,
): Promise<{ abandoned: LoggedEntry[]; commonAncestorId: string | null }> {
  const abandoned: LoggedEntry[] = [];
  let [left, joined] = [leaf, destination];
  // A parent always has a lower position, so stepping whichever side is higher makes the two meet.
  while (left !== joined) {
    const logged = await reader.ancestorAt(Math.max(left, joined));
    if (left < joined) joined = logged.parent;
    else {
      abandoned.push(logged);
      left = logged.parent;
    }
  }
  return {
    abandoned: abandoned.reverse(),
    commonAncestorId: left === 0 ? null : (await reader.entryAt(left)).entry.id,
  };
}
