import type { Overview } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { counted, exactNumber, percent, shortNumber } from "../text/quantities.ts";
import { duration } from "../text/times.ts";
import "./stat-tiles.css";

interface Tile {
  name: string;
  value: number;
  note: string;
  needsAttention?: boolean;
}

function tilesOf({ queue, usage }: Overview): Tile[] {
  return [
    {
      name: "Queued jobs",
      value: queue.waiting,
      note: queue.waiting > 0 ? `oldest ${duration(queue.oldestWaitingMs)}` : `${queue.delayed} delayed`,
    },
    {
      name: "Workers",
      value: queue.workers,
      note: queue.workers > 0 ? `${counted(queue.active, "job")} running` : "no job can run",
      needsAttention: queue.workers === 0,
    },
    { name: "Compactions", value: usage.compactions, note: `${exactNumber(usage.failed)} failed` },
    { name: "Folds", value: usage.folds, note: "with no model call" },
    { name: "Draft hits", value: usage.draftHits, note: `${counted(usage.draftsUnused, "draft")} unused` },
    {
      name: "Waits",
      value: usage.waits,
      note: usage.waits > 0 ? `${duration(usage.waitedMs / usage.waits)} on average` : "no read has waited",
    },
    {
      name: "Degraded",
      value: usage.degraded,
      note: `${percent(usage.degraded, usage.compactions || 1)} of summaries`,
      needsAttention: usage.degraded > 0,
    },
    {
      name: "Tokens spent",
      value: usage.summarizerTokens,
      note: `${shortNumber(usage.summarizerTokensToday)} today`,
    },
  ];
}

export function StatTiles({ overview }: { overview: Overview }): ReactElement {
  return (
    <dl className="stat-tiles card">
      {tilesOf(overview).map(({ name, value, note, needsAttention }) => (
        <div key={name} data-attention={needsAttention}>
          <dt>{name}</dt>
          <dd className="stat-value" title={exactNumber(value)}>
            {shortNumber(value)}
          </dd>
          <dd>{note}</dd>
        </div>
      ))}
    </dl>
  );
}
