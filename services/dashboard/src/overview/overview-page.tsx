import { useQuery } from "@tanstack/react-query";
import type { Identity, Overview } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { clientFor } from "../api/client-for.ts";
import { goTo } from "../routing/use-route.ts";
import { Notice, Problem } from "../ui/notice.tsx";
import { SessionList } from "./session-list.tsx";
import { StatTiles } from "./stat-tiles.tsx";
import { REFRESH_MS } from "./use-session-list.ts";
import { useSessionImport } from "./use-session-import.ts";
import "./overview-page.css";

export function OverviewPage({ identity, tenant }: { identity: Identity; tenant?: string }): ReactElement {
  const { data: overview, error } = useQuery({
    queryKey: ["overview", tenant],
    queryFn: ({ signal }) => clientFor(tenant).request<Overview>("GET", "/v1/overview", { signal }),
    refetchInterval: REFRESH_MS,
  });
  const importing = useSessionImport(tenant);
  const tenants = overview?.tenants && [...new Set([overview.tenant, ...overview.tenants])].sort();
  return (
    <main className="overview" data-dropping={importing.isDropping} {...importing.dropTarget}>
      <div className="stack">
        <div className="row">
          <h1>Overview</h1>
          {tenants && tenants.length > 1 && (
            <label className="row push muted">
              Tenant
              <select value={overview.tenant} onChange={(event) => goTo({ tenant: event.target.value })}>
                {tenants.map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            </label>
          )}
        </div>
        <Problem error={error} />
        {overview && <StatTiles overview={overview} />}
        {importing.fileName && <Notice tone="plain">Importing {importing.fileName}…</Notice>}
        <Problem error={importing.error} />
        {overview && <SessionList identity={identity} tenant={tenant} onFile={importing.importFile} />}
      </div>
    </main>
  );
}
