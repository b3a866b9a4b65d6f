import type { Entry } from "./entries.ts";
import type { PositionedEvent } from "./events.ts";
import type * as In from "./requests.ts";
import type * as Out from "./responses.ts";
import type { SessionCost, UsageQuery, UsageReport } from "./usage.ts";

export interface CallOptions {
  /** Stops the waiting, not the work. */
  signal?: AbortSignal;
}

/** One tenant's sessions. The engine implements it, and `operations.ts` maps its methods onto routes. */
export interface SessionService {
  list(query?: In.ListQuery): Promise<Out.SessionPage>;
  configure(id: string, request: In.ConfigureRequest): Promise<Out.SessionStatus>;
  status(id: string): Promise<Out.SessionStatus>;
  delete(id: string): Promise<void>;
  /** Creates the session if need be. */
  append(
    id: string,
    request: In.AppendRequest,
    options?: { idempotencyKey?: string },
  ): Promise<Out.AppendResult>;
  context(id: string, query?: In.ContextQuery, options?: CallOptions): Promise<Out.Context>;
  /** `POST /context`. Answers with a plan when `reply` is `"plan"`. */
  sync(id: string, request: In.SyncRequest, options?: CallOptions): Promise<Out.Context | Out.ContextPlan>;
  /** Rejects with `cancelled` when it is aborted or a hook cancels it. */
  compact(id: string, request?: In.CompactRequest, options?: CallOptions): Promise<Out.CompactionResult>;
  /** Takes back the newest summary, and the folds since. */
  undo(id: string): Promise<Out.SessionStatus>;
  /** Erases a text from all that is stored of the session, and from what callers send later. */
  redact(id: string, request: In.RedactRequest): Promise<Out.RedactResult>;
  abort(id: string): Promise<Out.AbortResult>;
  resume(id: string): Promise<Out.SessionStatus>;
  overflow(id: string, request: In.OverflowRequest, options?: CallOptions): Promise<Out.OverflowResult>;
  navigate(id: string, request: In.NavigateRequest, options?: CallOptions): Promise<Out.NavigateResult>;
  label(id: string, request: In.LabelRequest): Promise<Entry>;
  entries(id: string, query?: In.EntriesQuery): Promise<Out.EntryPage>;
  entry(id: string, entryId: string): Promise<Entry>;
  entryText(id: string, entryId: string, query?: In.EntryTextQuery): Promise<Out.EntryText>;
  recall(id: string, query: In.RecallQuery): Promise<Out.RecallResult>;
  /**
   * Resolves once the session is found. Yields the events after log position `after` (default: now), as fast
   * as they are pulled, and ends on the signal or when the session is deleted.
   */
  events(id: string, options?: CallOptions & { after?: number }): Promise<AsyncIterable<PositionedEvent>>;
  /** JSONL, in chunks of whole lines: a Pi session, or with `format: "log"` all that is stored. */
  export(id: string, query?: In.ExportQuery): Promise<AsyncIterable<string>>;
  /** A saved conversation or an exported log, in chunks of any size. Creates the session, or stores nothing. */
  import(id: string, jsonl: AsyncIterable<string> | Iterable<string>): Promise<Out.SessionStatus>;
  usage(query?: UsageQuery): Promise<UsageReport>;
  cost(id: string): Promise<SessionCost>;
}
