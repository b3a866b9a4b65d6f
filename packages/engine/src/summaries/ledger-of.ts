import {
  isContextEdit,
  isLoggedCompaction,
  keptPath,
  type Format,
  type Item,
  type LoggedCompaction,
  type Path,
} from "@turnfold/core";
import { buildLedger, readLedger, type Ledger } from "@turnfold/summarizer";
import { letRequestsFinish } from "../map-in-slices.ts";
import { spanOf } from "./summary-request.ts";

/** A slice of this size takes some tens of milliseconds, and other requests run between slices. */
const SLICE_TOKENS = 50_000;

export const hasLedger = (compaction: LoggedCompaction): boolean =>
  readLedger(compaction.entry.details) !== undefined;

/** The newest ledger on the path, brought up to the cut. `since` gives the items from a position to the cut. */
export async function ledgerOf(
  path: Path,
  since: (position: number) => Item[],
  format: Format,
): Promise<Ledger> {
  const base = path.filter(isLoggedCompaction).findLast(hasLedger);
  const edited = path.flatMap(({ entry }) =>
    isContextEdit(entry) && !entry.shortened ? [entry.targetId] : [],
  );
  // The items have their edits applied already, so only what the earlier ledger holds is withdrawn.
  let ledger = buildLedger({
    previous: readLedger(base?.entry.details),
    span: [],
    withdrawnEntryIds: new Set(edited),
  });
  for (const slice of slicesOf(since(base ? keptPath(path, base)[0]!.position : 0))) {
    ledger = buildLedger({
      previous: ledger,
      span: await spanOf(slice, format),
      withdrawnEntryIds: new Set(),
    });
    await letRequestsFinish(path);
  }
  return ledger;
}

/** A slice ends after a result or a user's message, so that results stay with the calls that name them. */
function* slicesOf(items: readonly Item[]): Generator<Item[]> {
  let slice: Item[] = [];
  let tokens = 0;
  for (const item of items) {
    if (tokens >= SLICE_TOKENS && item.role !== "tool" && slice.at(-1)?.role !== "assistant") {
      yield slice;
      [slice, tokens] = [[], 0];
    }
    slice.push(item);
    tokens += item.tokens;
  }
  yield slice;
}
