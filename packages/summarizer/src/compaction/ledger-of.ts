import {
  type BranchMessage,
  type Format,
  isContextEdit,
  type LoggedCompaction,
  type Path,
} from "@turnfold/core";
import { buildLedger } from "../ledger/build-ledger.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { readLedger } from "../ledger/read-ledger.ts";
import { letRequestsFinish } from "../map-in-slices.ts";
import { spanMessagesOf } from "./summary-request.ts";

/** A slice of this size takes some tens of milliseconds, and other requests run between slices. */
const SLICE_TOKENS = 50_000;

export const hasLedger = (compaction: LoggedCompaction): boolean =>
  readLedger(compaction.entry.details) !== undefined;

/** The ledger of `base`, brought up to date with the messages that it does not cover. */
export async function ledgerOf(
  path: Path,
  base: LoggedCompaction | undefined,
  uncovered: readonly BranchMessage[],
  format: Format,
): Promise<Ledger> {
  const edited = path.flatMap(({ entry }) =>
    isContextEdit(entry) && !entry.shortened ? [entry.targetId] : [],
  );
  // The messages have their edits applied already, so only what the earlier ledger holds is withdrawn.
  let ledger = buildLedger({
    previous: readLedger(base?.entry.details),
    span: [],
    withdrawnEntryIds: new Set(edited),
  });
  for (const slice of slicesOf(uncovered)) {
    ledger = buildLedger({
      previous: ledger,
      span: await spanMessagesOf(slice, format),
      withdrawnEntryIds: new Set(),
    });
    await letRequestsFinish(path);
  }
  return ledger;
}

/** A slice ends after a result or a user's message, so that results stay with the calls that name them. */
function* slicesOf(messages: readonly BranchMessage[]): Generator<BranchMessage[]> {
  let slice: BranchMessage[] = [];
  let tokens = 0;
  for (const stored of messages) {
    if (tokens >= SLICE_TOKENS && stored.role !== "tool" && slice.at(-1)?.role !== "assistant") {
      yield slice;
      [slice, tokens] = [[], 0];
    }
    slice.push(stored);
    tokens += stored.tokens;
  }
  yield slice;
}
