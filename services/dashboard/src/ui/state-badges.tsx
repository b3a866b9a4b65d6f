import type { Condition, SessionStatus } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { CONDITIONS } from "../routing/list-filter.ts";
import { Badge, type Tone } from "./badge.tsx";

export const STATE_TONES: Record<SessionStatus["state"], Tone> = {
  idle: "plain",
  compacting: "fold",
  retrying: "warning",
  branching: "fold",
};

export const CONDITION_TONES: Record<Condition, Tone> = {
  failing: "danger",
  degraded: "warning",
  paused: "warning",
};

export function StateBadges({ status }: { status: SessionStatus }): ReactElement {
  return (
    <span className="row wraps">
      <Badge tone={STATE_TONES[status.state]}>{status.state}</Badge>
      {status.draft !== "none" && <Badge tone="good">draft {status.draft}</Badge>}
      {CONDITIONS.filter((condition) => status[condition]).map((condition) => (
        <Badge key={condition} tone={CONDITION_TONES[condition]}>
          {condition}
        </Badge>
      ))}
    </span>
  );
}
