import type { SessionStatus } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { exactNumber, percent, shortNumber } from "../text/quantities.ts";
import "./context-gauge.css";

const NEARLY_FULL = 0.85;

export function ContextGauge({ status }: { status: SessionStatus }): ReactElement {
  const { contextTokens, limit } = status;
  if (limit === null) {
    return (
      <span className="gauge">
        <span>{shortNumber(contextTokens)}</span>
        <span className="muted">no limit known</span>
      </span>
    );
  }
  const share = contextTokens / limit;
  const description = `${exactNumber(contextTokens)} tokens, ${percent(contextTokens, limit)} of the limit`;
  return (
    <span className="gauge" title={description}>
      <span
        className="gauge-track"
        data-tone={share > 1 ? "danger" : share > NEARLY_FULL ? "warning" : "good"}
        role="meter"
        aria-label="Context"
        aria-valuenow={contextTokens}
        aria-valuemax={Math.max(limit, contextTokens)}
        aria-valuetext={description}
      >
        <span style={{ width: percent(Math.min(share, 1), 1) }} />
      </span>
      <span>
        {shortNumber(contextTokens)} <span className="muted">/ {shortNumber(limit)}</span>
      </span>
    </span>
  );
}
