import type { ReactElement } from "react";
import { useTenants } from "../api/tenants.ts";
import { goTo } from "../routing/use-route.ts";
import type { PageProps } from "./page.tsx";
import { tenantOf } from "./place.ts";

/** Opens the same page for another tenant. */
export function TenantMenu({ identity, route }: PageProps): ReactElement {
  const { data: tenants = [] } = useTenants();
  const current = tenantOf(identity, route);
  return (
    <label className="row push muted">
      Tenant
      <select value={current} onChange={(event) => goTo({ ...route, tenant: event.target.value })}>
        {[...new Set([current, ...tenants.map(({ name }) => name)])].sort().map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}
