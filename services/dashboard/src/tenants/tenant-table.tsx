import { type ReactElement, useState } from "react";
import { clientFor } from "../api/client-for.ts";
import type { Tenant } from "../api/tenants.ts";
import { linkTo } from "../routing/route.ts";
import { exactNumber } from "../text/quantities.ts";
import { Badge } from "../ui/badge.tsx";
import { Notice, Problem } from "../ui/notice.tsx";
import { EraseDialog } from "./erase-dialog.tsx";
import { SettingsDialog } from "./settings-dialogs.tsx";
import { useChange } from "./use-change.ts";

const SOURCES: Record<Tenant["source"], string> = {
  store: "its own",
  config: "the config file’s",
  server: "the server’s",
};

interface TenantTableProps {
  tenants: Tenant[];
  isMakingKey: boolean;
  onNewKey: (tenant: string) => void;
}

function TenantName({ tenant: { name, state, problem, usesOldSecret } }: { tenant: Tenant }): ReactElement {
  return (
    <span className="row wraps">
      <a href={linkTo({ tenant: name })}>{name}</a>
      {state !== "active" && <Badge tone="danger">{state}</Badge>}
      {usesOldSecret && <Badge tone="warning">old secret</Badge>}
      {problem && <span className="muted">{problem}</span>}
    </span>
  );
}

export function TenantTable({ tenants, isMakingKey, onNewKey }: TenantTableProps): ReactElement {
  const [edited, setEdited] = useState<Tenant>();
  const [toErase, setToErase] = useState<string>();
  const erasing = useChange((name: string) => clientFor().deleteTenant(name));
  return (
    <>
      {erasing.isPending && <Notice tone="plain">Erasing {erasing.variables}…</Notice>}
      <Problem error={erasing.error} />
      <table className="table card" aria-label="Tenants">
        <thead>
          <tr>
            <th>Tenant</th>
            <th className="wide-only">Settings</th>
            <th className="wide-only number">Keys</th>
            <th aria-label="Actions" />
          </tr>
        </thead>
        <tbody>
          {tenants.map((tenant) => (
            <tr key={tenant.name}>
              <td className="name">
                <TenantName tenant={tenant} />
              </td>
              <td className="wide-only muted">{SOURCES[tenant.source]}</td>
              <td className="wide-only number">{exactNumber(tenant.activeKeys)}</td>
              <td>
                <span className="row actions">
                  <button className="quiet" onClick={() => setEdited(tenant)}>
                    Settings…
                  </button>
                  <button className="quiet" disabled={isMakingKey} onClick={() => onNewKey(tenant.name)}>
                    New key
                  </button>
                  {/* Admin keys act on the default tenant, so the server refuses to erase it. */}
                  <button
                    className="quiet"
                    disabled={tenant.name === "default"}
                    onClick={() => setToErase(tenant.name)}
                  >
                    Erase…
                  </button>
                </span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {edited && <SettingsDialog tenant={edited} onClose={() => setEdited(undefined)} />}
      {toErase && (
        <EraseDialog
          tenant={toErase}
          onErase={() => erasing.mutate(toErase)}
          onClose={() => setToErase(undefined)}
        />
      )}
    </>
  );
}
