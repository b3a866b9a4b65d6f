import { type Config, DEFAULT_TENANT, type Observer } from "@turnfold/engine";
import { type CompactionResult, type SessionService, TurnfoldError } from "@turnfold/protocol";
import { formatCount } from "../format-count.ts";
import { type ConfigOptions, loadConfig } from "../load-config.ts";
import { openMemoryEngine } from "../open-memory-engine.ts";
import { describeResult } from "./describe-result.ts";
import { storeFile } from "./file-session.ts";
import { prepareOutputFile } from "./output-file.ts";
import { readInput } from "../read-input.ts";
import { showProgress } from "./show-progress.ts";

const SESSION_ID = "file";

/** Not a failure, but a script must be able to tell that `--out` was not written. */
const NOTHING_TO_SUMMARIZE = 2;

export interface CompactOptions extends ConfigOptions {
  window?: number;
  keep?: number;
  instructions?: string;
  out?: string;
  json?: true;
  format?: string;
  dryRun?: true;
}

export async function compact(path: string, options: CompactOptions): Promise<void> {
  const file = await readInput(path, options.format);
  const output = options.out === undefined ? undefined : prepareOutputFile(options.out, path);
  const { config, hooks } = await loadConfig(options);

  await using stack = new AsyncDisposableStack();
  let failedUrl: string | undefined;
  const observer: Observer = (observation) => {
    if (observation.type === "attempt_failed") failedUrl = observation.summarizerUrl;
  };
  const engine = await openMemoryEngine(
    { config: manualOnly(config), hooks, env: process.env, observer },
    stack,
  );
  const sessions = engine.sessions(DEFAULT_TENANT);
  const settings = { compaction: { keepRecentTokens: options.keep } };
  const print = await storeFile(engine, SESSION_ID, file, { contextWindow: options.window, settings });

  try {
    const result = await compactWithProgress(sessions, options);
    await output?.write(await print());
    console.log(options.json ? JSON.stringify(result, undefined, 2) : describeResult(result, options));
  } catch (error) {
    if (!(error instanceof TurnfoldError)) throw error;
    if (error.code === "summarizer_failed" && failedUrl)
      throw new Error(`${error.message.replace(/\.?$/, ".")} The summarizer is at ${failedUrl}`, {
        cause: error,
      });
    if (error.code !== "nothing_to_compact") throw error;
    console.error(`${path}: ${error.message}. Nothing was written; a smaller --keep summarizes more.`);
    process.exitCode = NOTHING_TO_SUMMARIZE;
  }
}

/** Set before the session exists, since an import whose model is known could be over its limit at once. */
function manualOnly(config: Config = {}): Config {
  const tenant = config.tenants?.[DEFAULT_TENANT];
  const settings = { ...tenant?.settings, compaction: { ...tenant?.settings?.compaction, enabled: false } };
  return { ...config, tenants: { [DEFAULT_TENANT]: { ...tenant, settings } } };
}

async function compactWithProgress(
  sessions: SessionService,
  options: CompactOptions,
): Promise<CompactionResult> {
  const { contextTokens } = await sessions.status(SESSION_ID);
  const finished = new AbortController();
  const events = await sessions.events(SESSION_ID, { signal: finished.signal });
  const progress = showProgress(`Compacting ${formatCount(contextTokens)} tokens`, events);
  try {
    return await sessions.compact(SESSION_ID, {
      customInstructions: options.instructions,
      dryRun: options.dryRun,
    });
  } finally {
    finished.abort();
    await progress;
  }
}
