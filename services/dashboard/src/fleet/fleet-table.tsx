import type { FleetPage } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { CONDITIONS } from "../routing/list-filter.ts";
import { linkTo } from "../routing/route.ts";
import { exactNumber } from "../text/quantities.ts";
import { ago, duration } from "../text/times.ts";
import { Badge } from "../ui/badge.tsx";
import { CONDITION_TONES } from "../ui/state-badges.tsx";

type Row = FleetPage["tenants"][number];

const troubleOf = ({ sessions, jobs }: Row): number =>
  CONDITIONS.reduce((sum, condition) => sum + sessions[condition], jobs.waiting + jobs.stalled);

function Trouble({ row }: { row: Row }): ReactElement {
  const { tenant, sessions, jobs } = row;
  return (
    <span className="row wraps">
      {CONDITIONS.filter((condition) => sessions[condition] > 0).map((condition) => (
        <a key={condition} href={linkTo({ tenant, filter: { condition } })}>
          <Badge tone={CONDITION_TONES[condition]}>
            {exactNumber(sessions[condition])} {condition}
          </Badge>
        </a>
      ))}
      {jobs.stalled > 0 && <Badge tone="danger">{exactNumber(jobs.stalled)} stalled</Badge>}
      {jobs.waiting > 0 && (
        <Badge>
          {exactNumber(jobs.waiting)} queued, oldest {duration(jobs.oldestWaitingMs)}
        </Badge>
      )}
      {troubleOf(row) === 0 && <span className="muted">nothing</span>}
    </span>
  );
}

/** Those with the most trouble come first. */
export function FleetTable({ tenants, now }: { tenants: Row[]; now: number }): ReactElement {
  return (
    <table className="table card">
      <thead>
        <tr>
          <th>Tenant</th>
          <th>Needs attention</th>
          <th className="number">Sessions</th>
          <th className="wide-only number">Jobs running</th>
          <th className="wide-only number">Active</th>
        </tr>
      </thead>
      <tbody>
        {tenants
          .toSorted((one, other) => troubleOf(other) - troubleOf(one))
          .map((row) => (
            <tr key={row.tenant}>
              <td className="name">
                <a href={linkTo({ tenant: row.tenant })}>{row.tenant}</a>
              </td>
              <td>
                <Trouble row={row} />
              </td>
              <td className="number">
                {exactNumber(row.sessions.counted)}
                {row.sessions.hasMore && "+"}
              </td>
              <td className="wide-only number">{exactNumber(row.jobs.active)}</td>
              <td className="wide-only number muted">
                {row.sessions.lastActiveAt && ago(row.sessions.lastActiveAt, now)}
              </td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
