import type { Format } from "@turnfold/core";
import { type Entry, entrySchema, messageSchema, parseOrRefuse } from "@turnfold/protocol";
import { z } from "zod";
import { plainContent, replyContent } from "../pi/messages.ts";

export const datedEntrySchema = z.object({
  ...entrySchema.shape,
  timestamp: z.string().refine((text) => !Number.isNaN(Date.parse(text)), "expected a date and time"),
});

const ENTRY_SCHEMAS = new Map<unknown, z.ZodType>([
  [
    "compaction",
    z.object({
      summary: z.string(),
      firstKeptEntryId: z.string(),
      tokensBefore: z.number(),
      recallHandle: z.string().optional(),
    }),
  ],
  ["branch_summary", z.object({ summary: z.string(), fromId: z.string() })],
  ["context_edit", z.object({ targetId: z.string(), replacement: messageSchema.nullable() })],
  ["custom_message", z.object({ content: plainContent.schema.nullish() })],
  ["label", z.object({ targetId: z.string(), label: z.string().nullish() })],
]);

const piReplacementSchema = z.object({ content: replyContent.schema });
const promptSchema = z.object({
  systemMessages: z.array(z.unknown()).optional(),
  systemRevisions: z.array(z.unknown()).optional(),
});

/** Refuses an entry from a file if the fields that its type calls for would be misread. */
export function checkEntryFields(entry: Entry, format: Format): void {
  const schema = ENTRY_SCHEMAS.get(entry.type);
  if (schema) parseOrRefuse(schema, entry);
  if (entry.type === "message") format.validate(entry.message, "message");
  if (entry.type === "compaction") {
    if (entry.systemMessage != null) format.validate(entry.systemMessage, "systemMessage");
    for (const [field, messages = []] of Object.entries(parseOrRefuse(promptSchema, entry)))
      for (const message of messages) format.validate(message, field);
  }
  if (entry.type === "context_edit" && entry.replacement) {
    if (format.name === "pi") parseOrRefuse(piReplacementSchema, entry.replacement, "replacement");
    else format.validate((entry.replacement as { message?: unknown }).message, "replacement.message");
  }
}
