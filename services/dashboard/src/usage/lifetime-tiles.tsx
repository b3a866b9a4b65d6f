import type { TenantUsage } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { counted, exactNumber, percent, shortNumber } from "../text/quantities.ts";
import { duration } from "../text/times.ts";
import { Tile, Tiles } from "../ui/tiles.tsx";

export function LifetimeTiles({ usage }: { usage: TenantUsage }): ReactElement {
  const { compactions, degraded, waits } = usage;
  return (
    <Tiles name="Since the tenant began">
      <Tile
        name="Compactions"
        value={exactNumber(compactions)}
        note={`${exactNumber(usage.failed)} failed`}
      />
      <Tile
        name="Were degraded"
        value={exactNumber(degraded)}
        note={`${percent(degraded, compactions || 1)} of summaries`}
      />
      <Tile name="Folds" value={exactNumber(usage.folds)} note="with no model call" />
      <Tile
        name="Draft hits"
        value={exactNumber(usage.draftHits)}
        note={`${counted(usage.draftsUnused, "draft")} unused`}
      />
      <Tile
        name="Waits"
        value={exactNumber(waits)}
        note={waits > 0 ? `${duration(usage.waitedMs / waits)} on average` : "no read has waited"}
      />
      <Tile
        name="Summary tokens"
        value={shortNumber(usage.summarizerTokens)}
        note={`${shortNumber(usage.summarizerTokensToday)} today`}
      />
    </Tiles>
  );
}
