import type { ReactElement } from "react";
import { isDisconnection } from "../api/failures.ts";
import { Badge } from "../ui/badge.tsx";
import { ContextGauge } from "../ui/context-gauge.tsx";
import { StateBadges } from "../ui/state-badges.tsx";
import { MoreMenu } from "./more-menu.tsx";
import { isBusy, useOpenSession } from "./open-session.ts";
import { exportLink, type Steering } from "./steering.ts";
import "./session-header.css";

interface SessionHeaderProps {
  steering: Steering;
  connectionError: Error | null;
  onPreview: () => void;
}

export function SessionHeader({ steering, connectionError, onPreview }: SessionHeaderProps): ReactElement {
  const { status, route } = useOpenSession();
  return (
    <header className="session-header row wraps">
      <h1 className="one-line" title={status.id}>
        {status.id}
      </h1>
      <StateBadges status={status} />
      <ContextGauge status={status} />
      {connectionError && (
        <span role="status">
          <Badge tone="warning">
            {isDisconnection(connectionError) ? "Reconnecting…" : connectionError.message}
          </Badge>
        </span>
      )}
      <div className="session-controls row wraps">
        <label className="row">
          <input
            type="checkbox"
            role="switch"
            checked={status.autoCompactionEnabled}
            onChange={(event) => steering.setAutomatic(event.target.checked)}
          />
          Auto-compact
        </label>
        <a className="button" href={exportLink(status.id, route.tenant)} download={`${status.id}.jsonl`}>
          Export
        </a>
        <button className="primary" disabled={isBusy(status)} onClick={onPreview}>
          Compact…
        </button>
        <MoreMenu steering={steering} />
      </div>
    </header>
  );
}
