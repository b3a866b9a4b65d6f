import { type LoggedEntry, proseOf, textOf } from "@turnfold/core";
import type { Entry, TreeEntry, TreePage, TreeQuery } from "@turnfold/protocol";
import type { SessionReader } from "../log/session-reader.ts";
import { headOf } from "./display-parts.ts";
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
        names: namingOf(event.entry),
      });
    }
  }
  return { entries };
}

function previewOf(reader: SessionReader, { entry }: LoggedEntry): string {
  const view = reader.viewOf(entry);
  const text = view ? proseOf(view).trim() || textOf(view.parts) : ownFieldsText(entry);
  return headOf(text, PREVIEW_CHARACTERS)
    .replace(/^#+ |\s+/gm, " ")
    .trim();
}

function namingOf({ type, targetId, label }: Entry): TreeEntry["names"] {
  if (type !== "label" || typeof targetId !== "string") return undefined;
  return { targetId, label: typeof label === "string" ? headOf(label, PREVIEW_CHARACTERS) : null };
}
