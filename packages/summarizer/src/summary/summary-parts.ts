import { z } from "zod";

const count = z.int().nonnegative();
const source = { position: count, entryId: z.string() };

const wordsSchema = z.object({
  ...source,
  /** `answer` is the user's, given through a tool. `system` is a later system or developer message. */
  speaker: z.enum(["user", "answer", "system", "agent", "note"]),
  text: z.string(),
  clipped: z.literal(true).optional(),
});
export type Words = z.infer<typeof wordsSchema>;

/** Lines carry their tokens, so that a fold counts only what it adds. */
const journalLineSchema = z.union([
  wordsSchema.extend({ tokens: count }),
  z.object({
    ...source,
    call: z.string(),
    tokens: count,
    quote: z.object({ text: z.string(), tokens: count }).optional(),
  }),
]);
export type JournalLine = z.infer<typeof journalLineSchema>;

const todoListSchema = z.object({
  /** Of the message that last changed the list. */
  position: count,
  open: z.array(z.object({ id: z.string().optional(), text: z.string(), status: z.string() })),
});
export type TodoList = z.infer<typeof todoListSchema>;

const notesBlockSchema = z.object({ firstEntryId: z.string(), lastEntryId: z.string(), text: z.string() });
export type NotesBlock = z.infer<typeof notesBlockSchema>;

export const summaryPartsSchema = z.object({
  /** Absent until a model or another program has written them. */
  sections: z.string().optional(),
  notes: z.array(notesBlockSchema),
  /** The last message that a model has read, and the earlier ones that it left out. */
  notesEnd: z.object({ ...source, leftOut: z.array(count).optional() }).optional(),
  ledger: z.array(wordsSchema),
  todos: todoListSchema.optional(),
  journal: z.array(journalLineSchema),
  /** The most important kind of thing that has left the journal for lack of room. */
  dropped: z.object({ kind: z.enum(["quotes", "calls", "words"]), position: count }).optional(),
});

/** What a summary's text is made from. It is stored as `details.parts`, and the next summary starts from it. */
export type SummaryParts = z.infer<typeof summaryPartsSchema>;

export const NO_PARTS: SummaryParts = { notes: [], ledger: [], journal: [] };
