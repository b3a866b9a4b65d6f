import type { ReactElement } from "react";
import { goTo } from "../routing/use-route.ts";
import type { PageProps } from "./page.tsx";
import { tenantOf } from "./place.ts";

/** Opens the same page for another tenant. */
export function TenantMenu({
  identity,
  route,
  tenants = [],
}: PageProps & { tenants?: string[] }): ReactElement | null {
  const current = tenantOf(identity, route);
  const names = [...new Set([current, ...tenants])].sort();
  if (names.length === 1) return null;
  return (
    <label className="row push muted">
      Tenant
      <select value={current} onChange={(event) => goTo({ ...route, tenant: event.target.value })}>
        {names.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}
