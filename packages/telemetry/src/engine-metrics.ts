import type { Observer } from "@turnfold/engine";
import { Counter, Histogram, type Registry } from "prom-client";

const SECONDS_BUCKETS = [0.01, 0.1, 0.5, 1, 2.5, 5, 10, 20, 30, 45, 60, 120, 300];

/** What this process saw the engine do. Every label has a fixed set of values. */
export function createEngineMetrics(registry: Registry): Observer {
  const registers = [registry];
  const counter = (name: string, help: string, labelNames: string[] = []): Counter =>
    new Counter({ name: `turnfold_${name}_total`, help, labelNames, registers });
  const histogram = (name: string, help: string): Histogram =>
    new Histogram({ name: `turnfold_${name}_seconds`, help, buckets: SECONDS_BUCKETS, registers });

  const started = counter("compactions_started", "Compactions started", ["reason"]);
  const ended = counter("compactions", "Compactions ended", ["reason", "outcome"]);
  const draftHits = counter("draft_hits", "Compactions whose draft was ready when the limit was crossed");
  const draftsUnused = counter("drafts_unused", "Drafts that were discarded");
  const degraded = counter("degraded_summaries", "Extractive summaries committed in place of a model's");
  const tokens = counter("summarizer_tokens", "Tokens spent on summaries");
  const errors = counter("errors", "Failed summary attempts and errors in background work", ["kind"]);
  const durations = histogram("compaction_duration", "Time from a compaction's start to its end");
  const waits = histogram("wait", "Time that a read waited for a summary");

  return (observation) => {
    switch (observation.type) {
      case "compaction_started":
        return started.inc({ reason: observation.reason });
      case "compaction_ended":
        if (observation.draftHit) draftHits.inc();
        if (observation.degraded) degraded.inc();
        durations.observe(observation.durationMs / 1000);
        return ended.inc({ reason: observation.reason, outcome: observation.outcome });
      case "draft_unused":
        return draftsUnused.inc();
      case "tokens_spent":
        return tokens.inc(observation.tokens);
      case "waited":
        return waits.observe(observation.waitedMs / 1000);
      case "attempt_failed":
      case "background_error":
        return errors.inc({ kind: observation.type });
    }
  };
}
