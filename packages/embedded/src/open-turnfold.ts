import type { Sessions } from "@turnfold/client";
import {
  type Config,
  createEngine,
  DEFAULT_TENANT,
  type Extension,
  loadHooks,
  type Observer,
  parseConfig,
} from "@turnfold/engine";
import { parseOrRefuse, TurnfoldError } from "@turnfold/protocol";
import { openSqliteStore } from "@turnfold/store-sqlite";
import type { Summarizer } from "@turnfold/summarizer";
import { z } from "zod";
import { guardSessions } from "./guard-sessions.ts";

const CONCURRENT_JOBS = 8;
const DRAIN_MS = 5000;

/** A misspelled `dataDir` must not mean a store that forgets everything. */
const storageSchema = z.union(
  [z.object({ dataDir: z.string().min(1) }), z.object({ memory: z.literal(true) })],
  "openTurnfold needs dataDir, or memory: true",
);

export type EmbeddedOptions = ({ dataDir: string } | { memory: true }) & {
  /** What the server's config file holds. Paths in its `extensions` start from the working directory. */
  config?: Config;
  /** Hooks, after those of `config.extensions`. */
  extensions?: Extension[];
  /** Writes the summaries, in place of the model that `config` or `env` names. */
  summarizer?: Summarizer;
  /** Where the summarizer's variables are read. Default: `process.env`. */
  env?: Record<string, string | undefined>;
};

export interface EmbeddedTurnfold extends Sessions, AsyncDisposable {
  /** Gives running jobs a few seconds, then closes the store. Unfinished jobs resume at the next opening. */
  close(): Promise<void>;
}

/** No caller waits for a job, so its failure would otherwise go unseen. */
const warnOfBackgroundErrors: Observer = (event) => {
  if (event.type === "background_error")
    process.emitWarning(`${event.during}: ${event.errorMessage}`, "TurnfoldWarning");
};

/** Turnfold in this process, on SQLite, with the client's session calls. */
export async function openTurnfold(options: EmbeddedOptions): Promise<EmbeddedTurnfold> {
  const storage = parseOrRefuse(storageSchema, options);
  const { summarizer, env = process.env } = options;
  const config = parseConfig(options.config ?? {}, { place: "config" });
  const hooks = await loadHooks(config.extensions ?? [], process.cwd(), config.hookTimeoutMs);
  for (const extension of options.extensions ?? []) await hooks.add({ default: extension });

  await using opening = new AsyncDisposableStack();
  const store = opening.adopt(await openSqliteStore(storage), (opened) => opened.close());
  const engine = createEngine({ store, config, env, hooks, summarizer, observer: warnOfBackgroundErrors });
  opening.adopt(await engine.startWork({ concurrency: CONCURRENT_JOBS }), (work) => work.close(DRAIN_MS));
  const closing = new AbortController();
  opening.defer(() => closing.abort(new TurnfoldError("store_unavailable", "Turnfold has been closed")));

  const resources = opening.move();
  let closed: Promise<void> | undefined;
  const close = (): Promise<void> => (closed ??= resources.disposeAsync());
  return {
    ...guardSessions(engine.sessions(DEFAULT_TENANT), closing.signal),
    close,
    [Symbol.asyncDispose]: close,
  };
}
