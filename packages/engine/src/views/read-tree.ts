import { isBranchSummary, isCompaction, type LoggedEntry, proseOf, textOf } from "@turnfold/core";
import type { Entry, TreeEntry, TreePage, TreeQuery } from "@turnfold/protocol";
import type { SessionReader } from "../log/session-reader.ts";
import { compactionMarkOf } from "./compaction-mark.ts";
import { headOf } from "./display-parts.ts";
import { displayPartsOfSummary } from "./display-summary.ts";
import { kindOf, ownFieldsText, placeOf } from "./entry-outline.ts";

const PREVIEW_CHARACTERS = 160;

export async function readTree(reader: SessionReader, { after, limit }: TreeQuery): Promise<TreePage> {
  const entries: TreeEntry[] = [];
  for await (const page of reader.eventPages(after, Math.min(after + limit, reader.state.version))) {
    for (const event of page) {
      if (event.type !== "entry_appended") continue;
      entries.push({
        ...placeOf(event),
        kind: kindOf(event),
        preview: previewOf(reader, event),
        compaction: compactionMarkOf(reader, event),
        names: namingOf(event.entry),
      });
    }
  }
  return { entries };
}

function previewOf(reader: SessionReader, { entry }: LoggedEntry): string {
  return headOf(leadingTextOf(reader, entry), PREVIEW_CHARACTERS)
    .replace(/^#+ |\s+/gm, " ")
    .trim();
}

function leadingTextOf(reader: SessionReader, entry: Entry): string {
  const view = reader.viewOf(entry);
  if (!view) return ownFieldsText(entry);
  if (isCompaction(entry) || isBranchSummary(entry))
    return displayPartsOfSummary(entry.summary)
      .map(({ text }) => text)
      .join(" ");
  return proseOf(view).trim() || textOf(view.parts);
}

function namingOf({ type, targetId, label }: Entry): TreeEntry["names"] {
  if (type !== "label" || typeof targetId !== "string") return undefined;
  return { targetId, label: typeof label === "string" ? headOf(label, PREVIEW_CHARACTERS) : null };
}
