export interface Benchmark {
  /** Its file is `bench/NAME.ts`, which exports `run(options)`. */
  name: string;
  title: string;
  needsCorpus?: true;
  /** Runs only when named. */
  onRequest?: true;
}

/** In running order. `turn` adds to the long sessions, so it follows those that only read them. */
export const BENCHMARKS: readonly Benchmark[] = [
  { name: "step", title: "time added to an agent step", needsCorpus: true },
  { name: "first-read", title: "first read of a long session in a new process" },
  { name: "context-read", title: "context read with trigger check, in process" },
  { name: "long-recall", title: "recall at 100 times the history" },
  { name: "turn", title: "a turn at 100 times the history" },
  { name: "appends", title: "appends a second", needsCorpus: true },
  { name: "proxy", title: "the proxy's time to first byte" },
  { name: "workers", title: "compactions a second, by number of workers" },
  { name: "redis-memory", title: "Redis memory for a session", needsCorpus: true },
  { name: "bulk", title: "import, export and compact at ten times the size" },
  { name: "import", title: "importing a very large file" },
  { name: "strain", title: "another tenant's slowest request beside large and odd inputs" },
  { name: "command", title: "turnfold compact, start-up included" },
  { name: "adapters", title: "an agent step with and without each adapter", needsCorpus: true },
  { name: "wait", title: "the agent's wait for summaries", needsCorpus: true },
  { name: "habits", title: "histories as backends send them, beside a plain one" },
  { name: "token-error", title: "error of contextTokens", needsCorpus: true },
  { name: "bill", title: "the bill beside Pi's, and with folding off", needsCorpus: true },
  { name: "recall", title: "questions whose evidence recall finds", needsCorpus: true },
  { name: "soak", title: "the API's memory under many live sessions", onRequest: true },
];
