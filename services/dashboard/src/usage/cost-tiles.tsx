import type { Cost } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { counted, percent } from "../text/quantities.ts";
import { Tile, Tiles } from "../ui/tiles.tsx";
import { dollarsIfKnown } from "./dollars-if-known.ts";

const NO_PRICES = "a model has no prices";

export function CostTiles({ cost }: { cost: Cost }): ReactElement {
  const { agent, summarizer, dollars, dollarsWithoutTurnfold: without, dollarsSaved: saved } = cost;
  const share =
    saved === null ? NO_PRICES : `${percent(Math.abs(saved), without || 1)} ${saved < 0 ? "more" : "less"}`;
  return (
    <Tiles name="Cost">
      <Tile name="Agent" value={dollarsIfKnown(agent.dollars)} note={counted(agent.calls, "call")} />
      <Tile
        name="Summarizer"
        value={dollarsIfKnown(summarizer.dollars)}
        note={counted(summarizer.calls, "call")}
      />
      <Tile name="Cost" value={dollarsIfKnown(dollars)} note={dollars === null ? NO_PRICES : "of both"} />
      <Tile
        name="Without Turnfold"
        value={dollarsIfKnown(without)}
        note={without === null ? NO_PRICES : "an estimate"}
      />
      <Tile
        name="Saved"
        value={dollarsIfKnown(saved)}
        note={share}
        tone={saved ? (saved > 0 ? "good" : "warning") : false}
      />
    </Tiles>
  );
}
