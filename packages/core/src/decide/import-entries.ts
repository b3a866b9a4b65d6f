import type { Entry, FormatName, SessionStatus } from "@turnfold/protocol";
import { describeEntry, type Measured } from "../entries/describe-entry.ts";
import { isCompaction, isContextEdit } from "../entries/entry-types.ts";
import { withNewHandle } from "../entries/handles-in-text.ts";
import { LOG_FORMAT_VERSION, type LoggedEntry } from "../log/events.ts";
import { leafAt } from "../log/state.ts";
import { calibrate } from "../tokens/calibration.ts";
import { countedPrompt, priorRatio } from "../tokens/gauge.ts";
import { lastChangeAt } from "../view/viewed-branch.ts";
import { claimFormat, type ConfigUpdate, configure } from "./configure.ts";
import type { Decision } from "./decision.ts";
import { statusOf } from "./status-of.ts";

export interface ImportInput {
  /** With the first batch. */
  opening?: { header: Record<string, unknown>; format: FormatName; config: ConfigUpdate };
  entries: ReadonlyArray<{ entry: Entry; measured?: Measured }>;
  /** The entries of earlier batches that these refer to, by id. */
  referred: ReadonlyMap<string, LoggedEntry>;
}

export function idsReferredBy(entry: Entry): string[] {
  const other = isCompaction(entry) ? entry.firstKeptEntryId : isContextEdit(entry) ? entry.targetId : null;
  return [entry.parentId, other].filter((id) => id !== null);
}

/** Appends a batch of a file's entries, each under its own parent. Answers their number. */
export function importEntries(decision: Decision, { opening, entries, referred }: ImportInput): number {
  if (opening) {
    const { header, format, config } = opening;
    decision.record({ type: "session_created", formatVersion: LOG_FORMAT_VERSION, importedHeader: header });
    claimFormat(decision, format);
    configure(decision, config);
  }
  const batch = new Map<string, LoggedEntry>();
  const find = (entryId: string): LoggedEntry | undefined => batch.get(entryId) ?? referred.get(entryId);
  for (const { entry: given, measured } of entries) {
    const position = decision.session.version + 1;
    const parent = leafAt(given.parentId === null ? undefined : find(given.parentId));
    const entry = withNewHandle(given, parent.position, find, (at) => decision.handleAt(at));
    const event = describeEntry(entry, { parent, position, find }, decision.format, decision.deps, measured);
    decision.record(event);
    batch.set(entry.id, { ...event, position, at: decision.now });
  }
  return entries.length;
}

/** Measures the imported branch, and learns from the usage that its newest replies carry. */
export function finishImport(decision: Decision, { id }: { id: string }): SessionStatus {
  const { path, messages, compaction } = decision.branch;
  const calls = messages.map(({ role, message }) =>
    role === "assistant" ? decision.format.embeddedCall?.(message) : undefined,
  );
  const observedModel = calls.findLast((call) => call?.model)?.model;
  configure(decision, { observedModel });
  decision.resetContext();

  const changedAt = lastChangeAt(path);
  const prior = priorRatio(decision.state.config, decision.deps);
  let { calibration } = decision.state;
  let counted = countedPrompt(decision.state) + (compaction?.tokens ?? 0);
  messages.forEach(({ tokens, logged: { position } }, index) => {
    counted += tokens;
    const { usage, model } = calls[index] ?? {};
    if (!usage || model !== observedModel || position < changedAt) return;
    calibration = calibrate(calibration, { reported: usage.input + usage.output, counted, position }, prior);
  });
  if (calibration.anchor) decision.record({ type: "usage_reported", calibration });
  decision.record({ type: "import_finished" });
  return statusOf(decision, id);
}

/** Hides the session, and shows that its import is alive. */
export function receiveLog(decision: Decision): void {
  decision.record({ type: "log_received" });
}

export function acceptLog(decision: Decision, { id }: { id: string }): SessionStatus {
  // It is a new session here, so the tenant's default holds unless it brings its own.
  configure(decision, { ttlSeconds: decision.session.config.ttlSeconds ?? decision.deps.defaultTtlSeconds });
  decision.record({ type: "log_accepted" });
  return statusOf(decision, id);
}
