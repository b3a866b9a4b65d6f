import type { Condition, SessionCounts } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { CONDITIONS } from "../routing/list-filter.ts";
import { linkTo, type Route } from "../routing/route.ts";
import { counted, exactNumber } from "../text/quantities.ts";
import { CONDITION_TONES } from "../ui/state-badges.tsx";
import { Tile } from "../ui/tiles.tsx";

const CONDITION_NAMES: Record<Condition, string> = {
  failing: "Failing",
  degraded: "Degraded",
  paused: "Paused",
};

export function ConditionTiles({ counts, route }: { counts: SessionCounts; route: Route }): ReactElement[] {
  const note = counts.hasMore
    ? `of the last ${exactNumber(counts.counted)} active`
    : `of ${counted(counts.counted, "session")}`;
  return CONDITIONS.map((condition) => (
    <Tile
      key={condition}
      name={CONDITION_NAMES[condition]}
      value={exactNumber(counts[condition])}
      note={note}
      tone={counts[condition] > 0 && CONDITION_TONES[condition]}
      link={{
        href: linkTo({ tenant: route.tenant, filter: { condition } }),
        isCurrent: route.filter?.condition === condition,
      }}
    />
  ));
}
