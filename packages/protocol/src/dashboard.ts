import { z } from "zod";
import { entryIdSchema, entryTextQuerySchema } from "./requests.ts";
import { entryTextSchema, reasonSchema, tenantUsageSchema } from "./responses.ts";

const jobCountsSchema = z.object({
  waiting: z.number(),
  active: z.number(),
  delayed: z.number(),
  /** Their worker died, and no other has taken them over yet. */
  stalled: z.number(),
  oldestWaitingMs: z.number(),
});
const queueSchema = jobCountsSchema.extend({ workers: z.number() });

/** How many of a tenant's last active sessions are in each condition. */
const sessionCountsSchema = z.object({
  counted: z.int(),
  /** The tenant has older sessions, which were not counted. */
  hasMore: z.boolean(),
  failing: z.int(),
  degraded: z.int(),
  paused: z.int(),
  lastActiveAt: z.number().optional(),
});
export type SessionCounts = z.infer<typeof sessionCountsSchema>;

export const overviewSchema = z.object({
  tenant: z.string(),
  /** For an admin: every tenant that has had a session. */
  tenants: z.array(z.string()).optional(),
  sessions: sessionCountsSchema,
  queue: queueSchema,
  usage: tenantUsageSchema,
});
export type Overview = z.infer<typeof overviewSchema>;

export const fleetQuerySchema = z.object({ cursor: z.string().max(200).optional() });
export type FleetQuery = z.infer<typeof fleetQuerySchema>;

/** The whole queue, and a page of the tenants that have had a session, in order of name. */
export const fleetPageSchema = z.object({
  queue: queueSchema,
  tenants: z.array(z.object({ tenant: z.string(), sessions: sessionCountsSchema, jobs: jobCountsSchema })),
  nextCursor: z.string().nullable(),
});
export type FleetPage = z.infer<typeof fleetPageSchema>;

/** A piece of a message, ready to show: text alone, clipped, and never the bytes of an attachment. */
export const displayPartSchema = z.object({
  kind: z.enum(["text", "reasoning", "call", "result", "attachment", "other"]),
  /** The name of a tool or a file. */
  title: z.string().optional(),
  text: z.string(),
  /** Characters left off the end of `text`. */
  omitted: z.int(),
  isError: z.boolean().optional(),
});
export type DisplayPart = z.infer<typeof displayPartSchema>;
/** @deprecated The earlier name of `DisplayPart`. */
export type Block = DisplayPart;

const pageLimit = (usual: number, most: number): z.ZodDefault<z.ZodCoercedNumber> =>
  z.coerce.number().int().min(1).max(most).default(usual);

const branchQuerySchema = z.object({
  /** The newest entry of the page. The default is the leaf. */
  from: entryIdSchema.optional(),
  /** An entry that the caller has: the page stops short of it. */
  until: entryIdSchema.optional(),
});
export const transcriptQuerySchema = branchQuerySchema.extend({ limit: pageLimit(100, 500) });
export const timelineQuerySchema = branchQuerySchema.extend({ limit: pageLimit(2000, 5000) });
export type BranchQuery = z.infer<typeof transcriptQuerySchema>;

const compactionMarkSchema = z.object({
  firstKeptEntryId: z.string(),
  tokensBefore: z.number(),
  tokensAfter: z.number().optional(),
  reason: reasonSchema.optional(),
  degraded: z.boolean(),
  isFold: z.boolean(),
  /** False for a fold that only adds to the journal. */
  hasNewSummary: z.boolean(),
  isUndone: z.boolean(),
});
export type CompactionMark = z.infer<typeof compactionMarkSchema>;

const nodeSchema = z.object({
  id: z.string(),
  parentId: z.string().nullable(),
  /** The entry's own timestamp, in milliseconds. */
  at: z.number(),
});

export const timelineEntrySchema = nodeSchema.extend({
  tokens: z.number(),
  /** The size of the context that ended with this entry, where that was recorded. */
  contextTokens: z.number().optional(),
  compaction: compactionMarkSchema.optional(),
});
export type TimelineEntry = z.infer<typeof timelineEntrySchema>;

/** Entries come newest first. The next page starts `from` the last one's `parentId`. */
export const timelinePageSchema = z.object({ entries: z.array(timelineEntrySchema) });
export type TimelinePage = z.infer<typeof timelinePageSchema>;

export const transcriptEntrySchema = timelineEntrySchema.extend({
  /** In the log. It rises along a branch. */
  position: z.int(),
  /** A message's role, or else the entry's type. */
  kind: z.string(),
  blocks: z.array(displayPartSchema),
});
export type TranscriptEntry = z.infer<typeof transcriptEntrySchema>;

export const transcriptPageSchema = z.object({ entries: z.array(transcriptEntrySchema) });
export type TranscriptPage = z.infer<typeof transcriptPageSchema>;

export const placeQuerySchema = z.object({ entryId: entryIdSchema.optional() });
export type PlaceQuery = z.infer<typeof placeQuerySchema>;

/** What it takes to show the current branch around an entry, or else at its end. */
export const placeSchema = z.object({
  /** The summary stands for the entries before this log position. 0 without a summary. */
  keptFrom: z.int(),
  /** The transcript's page that starts `from` here has the entry in its middle. `null` is the leaf. */
  endId: z.string().nullable(),
});
export type Place = z.infer<typeof placeSchema>;

export const treeQuerySchema = z.object({
  /** A log position: the page holds the entries among the `limit` events after it. */
  after: z.coerce.number().int().nonnegative().default(0),
  limit: pageLimit(2000, 5000),
});
export type TreeQuery = z.infer<typeof treeQuerySchema>;

export const treeEntrySchema = nodeSchema.extend({
  kind: z.string(),
  preview: z.string(),
  compaction: compactionMarkSchema.optional(),
  /** On a `label` entry: the name that it gives to another entry, or takes away. */
  names: z.object({ targetId: z.string(), label: z.string().nullable() }).optional(),
});
export type TreeEntry = z.infer<typeof treeEntrySchema>;

/** Entries of all branches, oldest first. */
export const treePageSchema = z.object({ entries: z.array(treeEntrySchema) });
export type TreePage = z.infer<typeof treePageSchema>;

/** `branch` is a leaf, now or earlier: the context is the one that ends with it. The default is the current one. */
const sentQuerySchema = z.object({ branch: entryIdSchema.optional() });

export const modelViewQuerySchema = sentQuerySchema.extend({
  /** Both count stored messages. The first page also holds the prompt and the summary. */
  offset: z.coerce.number().int().nonnegative().default(0),
  limit: pageLimit(200, 500),
});
export type ModelViewQuery = z.infer<typeof modelViewQuerySchema>;

export const SENT_SUMMARY_KEY = "summary";
/** The key of the item that is sent for a stored message. */
export const sentKeyOf = (entryId: string): string => `entry:${entryId}`;

export const modelViewItemSchema = z.object({
  /** Names the item within its context. */
  key: z.string(),
  /** `null` for what no entry holds: the system prompt, tool definitions and placeholders. */
  entryId: z.string().nullable(),
  kind: z.string(),
  tokens: z.number(),
  /** What is sent differs from what is stored. */
  edited: z.boolean(),
  blocks: z.array(displayPartSchema),
});
export type ModelViewItem = z.infer<typeof modelViewItemSchema>;

/** The context as it stands, in the order sent. Reading it starts no compaction and waits for none. */
export const modelViewPageSchema = z.object({
  items: z.array(modelViewItemSchema),
  nextOffset: z.int().nullable(),
  /** On the first page: how many `messages` the whole context has, placeholders included. */
  messageCount: z.int().optional(),
});
export type ModelViewPage = z.infer<typeof modelViewPageSchema>;

export const sentTextQuerySchema = sentQuerySchema.extend({
  key: z.string().min(1).max(300).default(SENT_SUMMARY_KEY),
  ...entryTextQuerySchema.pick({ offset: true, limit: true }).shape,
});
export type SentTextQuery = z.infer<typeof sentTextQuerySchema>;

export const textPageSchema = entryTextSchema.omit({ entryId: true });
export type TextPage = z.infer<typeof textPageSchema>;

export const sentSearchQuerySchema = sentQuerySchema.extend({ q: z.string().min(1).max(1000) });
export type SentSearchQuery = z.infer<typeof sentSearchQuerySchema>;

export const sentSearchResultSchema = z.object({
  /** The first items that match, in the order sent. `offset` is where the first match starts in an item's text. */
  hits: z.array(
    modelViewItemSchema.omit({ tokens: true, blocks: true }).extend({ offset: z.int(), excerpt: z.string() }),
  ),
  /** All the items that match. */
  total: z.int(),
});
export type SentSearchResult = z.infer<typeof sentSearchResultSchema>;
