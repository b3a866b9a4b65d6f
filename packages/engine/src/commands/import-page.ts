import {
  type Format,
  idsReferredBy,
  type ImportInput,
  type LoggedEntry,
  measureView,
  messageOfEntry,
  sizeOfJson,
} from "@turnfold/core";
import type { ImportedPage } from "@turnfold/formats";
import type { Entry } from "@turnfold/protocol";
import { inSlices, type Steps } from "@turnfold/slices";
import { fingerprintInSteps } from "../digest.ts";
import { execute } from "../log/execute.ts";
import { PAGE_SIZE } from "../log/read-events.ts";
import type { SessionReader } from "../log/session-reader.ts";
import type { Runtime } from "../runtime.ts";
import { assertMessageSize, assertNesting } from "./check-input.ts";
import type { HiddenSession } from "./hidden-session.ts";

const BATCH_ENTRIES = 900;

/** Appends a page of a file to the hidden session. */
export async function importPage(
  runtime: Runtime,
  hidden: HiddenSession,
  { entries, header, format, system, tools, model }: ImportedPage,
): Promise<void> {
  assertNesting(runtime, header, "The header");
  assertNesting(runtime, [system, tools], "system or tools");
  const ref = await hidden.open({ header, format, config: { system, tools, observedModel: model } });
  const target = { ...ref, importing: true };
  for (let start = 0; start < entries.length;) {
    const { answer } = await execute<"importEntries">(runtime, target, async (reader) => {
      const { batch, referred } = await batchOf(reader, entries.slice(start, start + BATCH_ENTRIES));
      const measured = await inSlices(measureEntries(runtime, batch, runtime.deps.formatNamed(format)));
      return { type: "importEntries", entries: measured, referred };
    });
    start += answer;
  }
}

/** As many entries as make one write, and the stored ones that they refer to. Nothing else of the file is kept. */
async function batchOf(
  reader: SessionReader,
  entries: readonly Entry[],
): Promise<{ batch: Entry[]; referred: Map<string, LoggedEntry> }> {
  const batch = new Map<string, Entry>();
  const referred = new Map<string, LoggedEntry>();
  let room = 2 * PAGE_SIZE.bytes;
  for (const entry of entries) {
    assertMessageSize(reader.runtime, entry, `Entry ${entry.id}`);
    batch.set(entry.id, entry);
    room -= sizeOfJson(entry);
    for (const id of idsReferredBy(entry)) {
      if (batch.has(id) || referred.has(id)) continue;
      const logged = await reader.entryWithId(id);
      referred.set(id, logged);
      room -= sizeOfJson(logged.entry);
    }
    if (room <= 0) break;
  }
  return { batch: [...batch.values()], referred };
}

function* measureEntries(
  { deps }: Runtime,
  entries: readonly Entry[],
  format: Format,
): Steps<ImportInput["entries"]> {
  const measured: Array<ImportInput["entries"][number]> = [];
  for (const entry of entries) {
    const message = messageOfEntry(entry, format);
    const view = message && format.view(message);
    measured.push({ entry, measured: view && measureView(view, deps, yield* fingerprintInSteps(view)) });
  }
  return measured;
}
