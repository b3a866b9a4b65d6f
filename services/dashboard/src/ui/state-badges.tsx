import type { SessionStatus } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { Badge, type Tone } from "./badge.tsx";

export const STATE_TONES: Record<SessionStatus["state"], Tone> = {
  idle: "plain",
  compacting: "fold",
  retrying: "warning",
  branching: "fold",
};

export function StateBadges({ status }: { status: SessionStatus }): ReactElement {
  return (
    <span className="row wraps">
      <Badge tone={STATE_TONES[status.state]}>{status.state}</Badge>
      {status.draft !== "none" && <Badge tone="good">draft {status.draft}</Badge>}
      {status.degraded && <Badge tone="warning">degraded</Badge>}
    </span>
  );
}
