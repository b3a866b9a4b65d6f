import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { clientFor } from "../api/client-for.ts";
import { Page, type PageProps } from "../shell/page.tsx";
import { choosesTenant } from "../shell/place.ts";
import { TenantMenu } from "../shell/tenant-menu.tsx";
import { Problem } from "../ui/notice.tsx";
import { CostTiles } from "./cost-tiles.tsx";
import { DayTable } from "./day-table.tsx";
import { LifetimeTiles } from "./lifetime-tiles.tsx";

const PERIOD_DAYS = [7, 30, 90, 365];
const DAY_MS = 86_400_000;

const firstDayOf = (days: number): string =>
  new Date(Date.now() - (days - 1) * DAY_MS).toISOString().slice(0, 10);

export function UsagePage({ identity, route }: PageProps): ReactElement {
  const { tenant } = route;
  const [days, setDays] = useState(30);
  const { data: usage, error } = useQuery({
    queryKey: ["usage", tenant, days],
    queryFn: () => clientFor(tenant).usage({ from: firstDayOf(days) }),
    placeholderData: keepPreviousData,
  });
  const csvQuery =
    usage && new URLSearchParams({ from: usage.from, to: usage.to, ...(tenant && { tenant }) });
  return (
    <Page identity={identity} route={route}>
      <div className="row">
        <h1>Usage</h1>
        {choosesTenant(identity) && <TenantMenu identity={identity} route={route} />}
      </div>
      <Problem error={error} />
      <div className="row">
        <select aria-label="Period" value={days} onChange={(event) => setDays(Number(event.target.value))}>
          {PERIOD_DAYS.map((period) => (
            <option key={period} value={period}>
              Last {period} days
            </option>
          ))}
        </select>
        {csvQuery && (
          <a className="button push" href={`/v1/usage.csv?${csvQuery.toString()}`} download>
            Download CSV
          </a>
        )}
      </div>
      {usage && (
        <>
          <CostTiles cost={usage.total} />
          {usage.days.length > 0 ? (
            <DayTable days={usage.days} />
          ) : (
            <p className="card placeholder">No model call was reported on these days.</p>
          )}
          <details className="muted">
            <summary>How the saving is estimated</summary>
            {usage.method}
          </details>
          <h2>Since the tenant began</h2>
          <LifetimeTiles usage={usage} />
        </>
      )}
    </Page>
  );
}
