import type { SessionStatus } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { linkTo } from "../routing/route.ts";
import { describeMetadata } from "../text/describe-metadata.ts";
import { describeFailure, describeRetry, standingFailure } from "../text/describe-trouble.ts";
import { exactNumber } from "../text/quantities.ts";
import { ago, fullTime } from "../text/times.ts";
import { ContextGauge } from "../ui/context-gauge.tsx";
import { StateBadges } from "../ui/state-badges.tsx";

interface SessionTableProps {
  sessions: SessionStatus[];
  tenant: string | undefined;
  now: number;
}

function TroubleRow({ status }: { status: SessionStatus }): ReactElement | undefined {
  const failure = standingFailure(status);
  return (
    failure && (
      <tr className="trouble">
        {/* A span over columns that a narrow screen hides would bring them back. */}
        {[6, 3].map((columns) => (
          <td key={columns} colSpan={columns} className={columns === 6 ? "wide-only" : "narrow-only"}>
            <strong>{describeRetry(status)}</strong> {describeFailure(failure)}
          </td>
        ))}
      </tr>
    )
  );
}

export function SessionTable({ sessions, tenant, now }: SessionTableProps): ReactElement {
  return (
    <table className="session-table table card">
      <thead>
        <tr>
          <th>Session</th>
          <th className="state-column">State</th>
          <th className="gauge-column">Context / limit</th>
          <th className="wide-only">Model</th>
          <th className="wide-only number">Entries</th>
          <th className="wide-only number">Active</th>
        </tr>
      </thead>
      {sessions.map((status) => (
        <tbody key={status.id}>
          <tr>
            <td className="one-line" title={status.id}>
              <a href={linkTo({ tenant, sessionId: status.id })}>{status.id}</a>
              <span className="metadata muted wide-only">{describeMetadata(status.metadata)}</span>
            </td>
            <td>
              <StateBadges status={status} />
            </td>
            <td>
              <ContextGauge status={status} />
            </td>
            <td className="wide-only one-line muted">{status.model}</td>
            <td className="wide-only number">{exactNumber(status.entryCount)}</td>
            <td className="wide-only number muted" title={fullTime(status.updatedAt)}>
              {ago(status.updatedAt, now)}
            </td>
          </tr>
          <TroubleRow status={status} />
        </tbody>
      ))}
    </table>
  );
}
