import {
  assertMayRedact,
  assertSizes,
  type Format,
  type LogEvent,
  MOST_THREADS,
  MOST_UNDOS,
  type SessionState,
  sizeOfJson,
  type ThreadState,
  threadWithId,
} from "@turnfold/core";
import { parseOrRefuse, TurnfoldError } from "@turnfold/protocol";
import { assertMessageSize } from "../commands/check-input.ts";
import { MOST_RECORD_BYTES } from "../commands/weigh-import.ts";
import type { MemoryClaim } from "../memory-share.ts";
import { tooLargeForMemory } from "../memory.ts";
import type { Runtime } from "../runtime.ts";
import { checkPromptCounts } from "./check-counts.ts";
import { checkEntry, type EntryPlace } from "./check-entry.ts";
import { eventSchemas } from "./event-schemas.ts";
import { invalid } from "./read-log-file.ts";

const BYTES_PER_ENTRY = 200;
/** Each event copies the list of ends that hooks have yet to hear of. */
const MOST_NOTICES = 1000;
/** Other events hold no message. The largest is a prompt, or a summary with its parts. */
const MOST_OTHER_CHARACTERS = 10_000_000;
const LEAST_CHARACTERS_BETWEEN_WEIGHINGS = 1_000_000;
/** No attempt is given longer, and clocks may differ. */
const FURTHEST_DUE_MS = 86_400_000;

/** Checks an uploaded log event by event, so that the engine can trust it as it trusts its own. */
export class LogChecker {
  position = 0;
  readonly entries = new Map<string, EntryPlace>();
  readonly #entryPositions = new Set<number>();
  readonly #schemas = eventSchemas(this);
  readonly #runtime: Runtime;
  readonly #memory: MemoryClaim;
  #stateBytes = 0;
  #unweighed = 0;

  constructor(runtime: Runtime, memory: MemoryClaim) {
    this.#runtime = runtime;
    this.#memory = memory;
  }

  isEntry(position: number): boolean {
    return this.#entryPositions.has(position);
  }

  /** `state` is that of the events before this one. */
  check(record: unknown, characters: number, state: SessionState): LogEvent {
    this.position = state.version + 1;
    const event = record as LogEvent;
    const schema = this.#schemas.get(event?.type);
    if (!schema) throw invalid("type: is not that of an event that this Turnfold knows");
    if (event.type !== "entry_appended") this.#weigh(characters, state);
    if (event.type === "configured") assertSizes(event.changes ?? {});
    parseOrRefuse(schema, event);
    checkOrder(event, state);

    const format = this.#runtime.deps.formatNamed(state.config.format ?? "pi");
    if (event.type === "entry_appended") this.#addEntry(event, format);
    if (event.type === "configured") {
      for (const message of event.changes.leadingSystem?.value ?? [])
        format.validate(message, "leadingSystem");
      checkPromptCounts(event.changes, format, this.#runtime.deps);
    }
    if (event.type === "leaf_moved") {
      const { id, position, depth } = event.leaf;
      const entry = id === null ? { position: 0, depth: 0 } : this.entries.get(id);
      if (entry?.position !== position || entry.depth !== depth)
        throw invalid("leaf: is not an earlier entry");
    }
    return event;
  }

  #addEntry(event: Extract<LogEvent, { type: "entry_appended" }>, format: Format): void {
    const { position } = this;
    const { entry, parent, depth, role } = event;
    assertMessageSize(this.#runtime, entry.message, "entry.message");
    checkEntry({ ...event, position }, this.entries, format, this.#runtime.deps);
    this.#memory.grow(BYTES_PER_ENTRY + entry.id.length);
    this.entries.set(entry.id, { position, parent, depth, role });
    this.#entryPositions.add(position);
  }

  /** Every request loads the state. It is measured when as much has come as it held, which keeps the cost linear. */
  #weigh(characters: number, state: SessionState): void {
    if (characters > MOST_OTHER_CHARACTERS)
      throw new TurnfoldError(
        "too_large",
        `an event of this type may hold at most ${MOST_OTHER_CHARACTERS} characters`,
      );
    this.#unweighed += characters;
    if (this.#unweighed < Math.max(LEAST_CHARACTERS_BETWEEN_WEIGHINGS, this.#stateBytes / 16)) return;
    const bytes = sizeOfJson(state);
    if (bytes > MOST_RECORD_BYTES)
      throw tooLargeForMemory("The session's state", MOST_RECORD_BYTES, "Import its Pi export");
    this.#memory.grow(Math.max(0, bytes - this.#stateBytes));
    [this.#stateBytes, this.#unweighed] = [Math.max(bytes, this.#stateBytes), 0];
  }

  /** Refuses a log that ends where no write could have left it, such as in work that no job would finish. */
  checkEnd(state: SessionState): void {
    const latest = this.#runtime.deps.now() + FURTHEST_DUE_MS;
    if (state.importing) throw invalid("The log ends in an unfinished import");
    if (!state.threads.every((thread) => isSettled(thread, latest)))
      throw invalid("The log ends with a compaction, a draft or a move that cannot be finished");
  }
}

function checkOrder(event: LogEvent, state: SessionState): void {
  const thread = threadWithId(state, event.thread ?? 0);
  if ((event.type === "session_created") !== (state.version === 0))
    throw invalid("a log has one session_created, which is its first event");
  if (!thread) throw invalid("thread: is not open");
  if (event.type === "thread_opened" && state.threads.length >= MOST_THREADS)
    throw invalid(`a session has at most ${MOST_THREADS} threads`);
  if (event.type === "thread_closed" && thread.id === state.mainThreadId)
    throw invalid("the main thread cannot be closed");
  if (
    event.type === "configured" &&
    event.changes.format &&
    (state.config.format ?? event.changes.format) !== event.changes.format
  )
    throw invalid("changes.format: a session's format cannot change");
  if (event.type === "entry_appended" && event.role && !state.config.format)
    throw invalid("a message comes before the session has a format");
  if ((event.type === "attempt_started" || event.type === "attempt_failed") && !thread.work?.task)
    throw invalid("there is no task for this attempt");
  if (event.type === "text_redacted") assertMayRedact(state);
  if ((state.undone?.length ?? 0) > MOST_UNDOS)
    throw invalid(`a session may undo at most ${MOST_UNDOS} summaries`);
  if (state.notices.positions.length > MOST_NOTICES)
    throw invalid(`hooks have yet to hear of more than ${MOST_NOTICES} ends`);
}

/** Whether a thread's machine agrees with its work, and that work has a task which comes due. */
function isSettled({ machine, work, draft }: ThreadState, latest: number): boolean {
  const { run, draft: drafting } = machine.value;
  const isCompacting = run === "compacting" || (typeof run === "object" && run.retrying === "summary");
  if (
    isCompacting !== (work?.kind === "compaction") ||
    (run === "branching") !== (work?.kind === "navigation")
  )
    return false;
  if (
    (drafting === "preparing") !== (work?.kind === "draft") ||
    (drafting === "ready") !== (draft !== undefined)
  )
    return false;
  if (!work) return true;
  const { task } = work;
  return task !== undefined && task.dueAt <= latest && (work.kind === "navigation" || task.cut !== undefined);
}
