import type { LoggedEntry } from "@turnfold/core";
import { PathBudget } from "../log/path-budget.ts";
import type { SessionReader } from "../log/session-reader.ts";

/** The entries that a move to `destination` leaves behind, oldest first, back to the common ancestor. */
export async function abandonedBranch(
  reader: SessionReader,
  leaf: number,
  destination: number,
): Promise<{ abandoned: LoggedEntry[]; commonAncestorId: string | null }> {
  const abandoned: LoggedEntry[] = [];
  const budget = new PathBudget();
  let [left, joined] = [leaf, destination];
  // A parent always has a lower position, so stepping whichever side is higher makes the two meet.
  while (left !== joined) {
    const sized = await reader.sizedAncestorAt(Math.max(left, joined));
    if (left < joined) joined = sized.logged.parent;
    else {
      abandoned.push(budget.admit(sized).logged);
      left = sized.logged.parent;
    }
  }
  return {
    abandoned: abandoned.reverse(),
    commonAncestorId: left === 0 ? null : (await reader.entryAt(left)).entry.id,
  };
}
