import { LOG_FORMAT_VERSION, type LogEvent, MOST_REDACTIONS } from "@turnfold/core";
import { datedEntrySchema } from "@turnfold/formats";
import {
  configureRequestSchema,
  entrySchema,
  formatNameSchema,
  messageSchema,
  settingsSchema,
  summaryDetailsSchema,
  summaryUsageSchema,
  warningSchema,
} from "@turnfold/protocol";
import { ERROR_STATUS, type ErrorCode } from "@turnfold/protocol/errors";
import { z } from "zod";

/** What the events before this one have shown. */
export interface LogSoFar {
  /** The position of the event that is being checked. */
  readonly position: number;
  isEntry(position: number): boolean;
}

/**
 * A schema for every field of `Value`, the optional ones too. So a new event or field does not compile until it
 * has its check here.
 */
type Fields<Value> = { [Key in keyof Required<Value>]: z.ZodType<Value[Key]> };
type EventOf<Type extends LogEvent["type"]> = Extract<LogEvent, { type: Type }>;
type EventFields = {
  [Type in LogEvent["type"]]: Fields<Omit<EventOf<Type>, "type" | "at" | "thread" | "aside">>;
};

/** Takes its type from where it is used. */
function object<Value>(fields: NoInfer<Fields<NonNullable<Value>>>): z.ZodType<NonNullable<Value>> {
  return z.strictObject(fields) as z.ZodType as z.ZodType<NonNullable<Value>>;
}

function optionalObject<Value>(fields: NoInfer<Fields<NonNullable<Value>>>): z.ZodType<Value | undefined> {
  return z.optional(object<Value>(fields)) as z.ZodType as z.ZodType<Value | undefined>;
}

/** The length comes first, because zod reports every bad item of a list. */
function list<Item>(item: z.ZodType<Item>, most = 10_000): z.ZodType<Item[]> {
  return z
    .custom<unknown[]>(
      (value) => Array.isArray(value) && value.length <= most,
      `must be a list of up to ${most}`,
    )
    .pipe(z.array(item));
}

/** A text grows where marks take the place of shorter texts in it. */
const MOST_REDACTED_CHARACTERS = 32_768;
const LAST_DATE_MS = 8.64e15;

const flag = z.boolean().optional();
const mark = z.literal(true).optional();
const amount = z.number().min(0).max(Number.MAX_SAFE_INTEGER);
const difference = z.number().min(-Number.MAX_SAFE_INTEGER).max(Number.MAX_SAFE_INTEGER);
const count = z.int().nonnegative();
const time = z.number().min(-LAST_DATE_MS).max(LAST_DATE_MS);
/** Hashes become the store's index keys, and the ids of tasks become the ids of jobs. */
const hash = z.string().regex(/^[\w-]{0,64}$/, "must be a short hash");
const workId = z.string().regex(/^[A-Za-z\d-]{1,64}$/, "must be a short id of letters, digits and dashes");
const entryId = entrySchema.shape.id;
const text = z.string();
const reason = z.enum(["manual", "threshold", "overflow"]);
const formatVersion = z.int().min(1).max(LOG_FORMAT_VERSION);

/** The schema of each type of event, for a log that is read in order. */
export function eventSchemas(log: LogSoFar): ReadonlyMap<unknown, z.ZodType> {
  const soFar = count.refine((position) => position <= log.position, "must not lie after this event");
  const entryAt = count.refine(
    (position) => log.isEntry(position),
    "must be the position of an earlier entry",
  );
  const entryOrRoot = count.refine(
    (position) => position === 0 || log.isEntry(position),
    "must be 0 or the position of an earlier entry",
  );
  const leftOut = list(entryAt).optional();

  type Task = EventOf<"task_requested">["task"];
  const cut = object<Task["cut"]>({
    baseCompactionId: entryId.nullable(),
    lastEditId: entryId.nullable(),
    anchor: entryOrRoot.optional(),
    firstKeptEntryId: entryId,
    keptFrom: entryAt,
    leftOut,
    summaryTokens: z.number(),
    limit: z.number().optional(),
    forJournal: optionalObject({ plannedAt: soFar, tokensInView: amount }),
  });
  const summary = object<Task["prepared"]>({
    taskId: workId,
    cut,
    summary: text,
    details: summaryDetailsSchema,
    usage: summaryUsageSchema.optional(),
    saves: z.number().optional(),
    tokensBefore: z.number().optional(),
    durationMs: time,
  });
  const task = object<Task>({
    id: workId,
    cut: cut.optional(),
    prepared: summary.optional(),
    attempt: z.int().positive(),
    dueAt: time,
    deadline: time.optional(),
  });
  const totals = object<EventOf<"context_reset">["totals"]>({
    tokens: amount,
    systemTokens: amount,
    messageCount: count,
    compactionId: entryId.nullable(),
    degraded: z.boolean(),
    keptFrom: soFar,
  });
  const failure = optionalObject<EventOf<"compaction_ended">["failure"]>({
    code: z.enum(Object.keys(ERROR_STATUS) as ErrorCode[]),
    message: text,
  });
  const instructions = z.string().max(20_000).optional();
  const { system, tools, metadata, ttlSeconds } = configureRequestSchema.shape;
  const counted = <Value>(
    value: z.ZodType<Value>,
  ): z.ZodType<{ value: Value; tokens: number } | null | undefined> =>
    object<{ value: Value; tokens: number }>({ value, tokens: amount }).nullish();
  const spent = amount.optional();
  const perRequest = list(z.enum(["system", "tools"]), 2);

  const tally = object<EventOf<"call_counted">["tally"]>({
    "agent.calls": spent,
    "agent.input": spent,
    "agent.cacheRead": spent,
    "agent.cacheWrite": spent,
    "agent.output": spent,
    "agent.unpriced": spent,
    "agent.microdollars": spent,
    "summarizer.calls": spent,
    "summarizer.input": spent,
    "summarizer.cacheRead": spent,
    "summarizer.cacheWrite": spent,
    "summarizer.output": spent,
    "summarizer.unpriced": spent,
    "summarizer.microdollars": spent,
    baseline: difference.optional(),
  });

  const fields: EventFields = {
    session_created: { formatVersion, importedHeader: messageSchema.optional() },
    format_upgraded: { formatVersion },
    import_finished: {},
    log_received: {},
    log_accepted: {},
    thread_opened: { sameLineage: z.boolean(), without: perRequest },
    thread_closed: {},
    thread_promoted: { leafId: entryId.nullable() },
    request_recorded: {
      keyHash: hash,
      bodyHash: hash,
      entryIds: list(entryId, 200_000),
      contextTokens: amount,
    },
    hooks_notified: { position: soFar },
    writes_held: {},
    text_redacted: {
      redaction: object({
        length: z.int().min(1).max(MOST_REDACTED_CHARACTERS),
        salt: hash,
        hash,
        rolling: z.int32(),
      }),
      places: count,
    },
    hooks_failed: { retryAt: time },
    configured: {
      changes: object({
        format: formatNameSchema.optional(),
        metadata,
        ttlSeconds,
        contextWindow: amount.nullish(),
        learnedWindow: amount.nullish(),
        learnedOutputTokens: amount.nullish(),
        cutsInput: z.boolean().nullish(),
        reasoningRefusedAt: soFar.nullish(),
        maxOutputTokens: amount.nullish(),
        model: z.string().max(1000).nullish(),
        observedModel: text.nullish(),
        system: counted(system.unwrap().unwrap()),
        tools: counted(tools.unwrap().unwrap()),
        leadingSystem: counted(list(messageSchema, 50_000)),
        perRequest: perRequest.nullish(),
        settings: settingsSchema.nullish(),
      }),
    },
    entry_appended: {
      entry: datedEntrySchema,
      parent: entryOrRoot,
      role: z.enum(["system", "user", "assistant", "tool", "note"]).optional(),
      tokens: amount,
      toolTokens: amount.optional(),
      calledAt: time.optional(),
      depth: count,
      fingerprint: hash.optional(),
      chain: hash,
      keptFrom: soFar.optional(),
      leftOut,
      carriedOver: list(messageSchema).optional(),
      warnings: list(warningSchema).optional(),
      fold: optionalObject({
        extended: list(entryId),
        source: soFar.optional(),
        keepFactor: amount,
        outputs: list(hash),
      }),
      revises: entryAt.optional(),
      withdrawsSummary: mark,
      copyOf: optionalObject({ id: entryId, position: entryAt }),
      echo: hash.optional(),
      echoOf: hash.optional(),
      redacted: optionalObject({ fingerprint: hash, aliases: list(hash, 2 * MOST_REDACTIONS) }),
      fromOldContext: mark,
      contextTokens: amount.optional(),
    },
    leaf_moved: {
      leaf: object({ id: entryId.nullable(), position: entryOrRoot, chain: hash, depth: count }),
    },
    context_reset: { totals, unasked: flag },
    context_measured: { totals },
    context_served: { size: optionalObject({ tokens: amount, lastMessage: soFar }), asSent: mark },
    trim_noted: { trim: optionalObject({ head: list(entryAt), isShort: z.boolean() }) },
    changes_noted: {
      changing: list(
        object<EventOf<"changes_noted">["changing"][number]>({
          position: entryAt,
          volatile: z.boolean(),
          unchangedTurns: count,
          turnsToSettle: amount,
        }),
        100,
      ),
    },
    usage_reported: {
      calibration: object({
        reported: difference,
        counted: amount,
        overhead: amount,
        anchor: optionalObject({ reported: amount, counted: amount, position: soFar }),
      }),
    },
    call_counted: {
      model: text.optional(),
      call: object({
        tokens: z.tuple([amount, amount]),
        reply: soFar,
        contextVersion: count.optional(),
        at: time.optional(),
      }),
      isMetered: mark,
      tally,
      baseline: object({
        extraTokens: difference,
        lastInput: amount,
        removed: difference,
        usedCache: z.boolean(),
        isMoving: flag,
      }),
    },
    summarizer_counted: { tally },
    cache_observed: { cache: object({ misses: count, isLongLived: mark }) },
    compaction_started: {
      run: object({
        id: workId,
        reason,
        startedAt: time,
        customInstructions: instructions,
        fixedCut: flag,
        ceiling: z.number().optional(),
        provisional: flag,
        guarded: z.boolean(),
        hookAgreed: flag,
        rounds: count,
      }),
      isFold: mark,
    },
    overflow_joined: { ceiling: z.number() },
    overflow_abandoned: {},
    hook_agreed: {},
    trigger_resumed: {},
    summary_undone: { source: entryAt },
    compaction_ended: {
      run: object({ id: workId, reason, startedAt: time }),
      outcome: z.enum(["committed", "shortened", "cancelled", "aborted", "failed"]),
      willRetry: z.boolean(),
      entryPosition: entryAt.optional(),
      degraded: flag,
      draftHit: flag,
      isFold: mark,
      fromHook: flag,
      failure,
      notify: flag,
    },
    navigation_started: {
      navigation: object({
        id: workId,
        targetId: entryId.nullable(),
        destination: entryOrRoot,
        summarize: z.boolean(),
        customInstructions: instructions,
        replaceInstructions: flag,
        label: text.optional(),
      }),
    },
    navigation_ended: {
      navigationId: workId,
      outcome: z.enum(["moved", "cancelled", "aborted", "failed"]),
      oldLeafId: entryId.nullable(),
      newLeafId: entryId.nullable(),
      summaryPosition: entryAt.optional(),
      failure,
      notify: flag,
    },
    draft_requested: { task },
    draft_ready: { draft: summary },
    draft_dropped: {
      taskId: workId,
      why: z.enum(["failed", "outdated", "superseded", "committed"]),
      failure,
    },
    task_requested: { task },
    attempt_started: { deadline: time, guarded: z.boolean() },
    attempt_failed: {
      attempt: count,
      maxAttempts: count,
      delayMs: amount,
      errorMessage: text,
      draft: z.boolean(),
    },
    spare_summary_kept: {
      spare: object<EventOf<"spare_summary_kept">["spare"] & { body?: string }>({
        firstKeptEntryId: entryId,
        keptFrom: entryAt,
        leftOut,
        parts: z.unknown().optional(),
        // Log format 1 kept the text here.
        body: text.optional(),
      }),
    },
  };
  const stamp = { type: text, at: amount.max(LAST_DATE_MS), thread: soFar.optional(), aside: mark };
  return new Map(Object.entries(fields).map(([type, own]) => [type, z.strictObject({ ...stamp, ...own })]));
}
