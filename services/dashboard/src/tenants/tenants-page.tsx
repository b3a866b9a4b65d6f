import { useQuery } from "@tanstack/react-query";
import type { KeyOwner } from "@turnfold/protocol";
import { type ReactElement, useState } from "react";
import { clientFor } from "../api/client-for.ts";
import { putKeyInCookie } from "../api/identity.ts";
import { useTenants } from "../api/tenants.ts";
import { Page, type PageProps } from "../shell/page.tsx";
import { Problem } from "../ui/notice.tsx";
import { KeyTable } from "./key-table.tsx";
import { NewKeyDialog } from "./new-key-dialog.tsx";
import { NewTenantDialog } from "./settings-dialogs.tsx";
import { TenantTable } from "./tenant-table.tsx";
import { useChange } from "./use-change.ts";

export function TenantsPage({ identity, route }: PageProps): ReactElement {
  const tenants = useTenants();
  const keys = useQuery({ queryKey: ["keys"], queryFn: () => clientFor().listKeys() });
  const [isAdding, setAdding] = useState(false);
  const keyMaking = useChange(async (owner: KeyOwner) => {
    const created = await clientFor().createKey(owner);
    // The first key closes the server, and the sign-in form would take this page away before the key is copied.
    if (!identity.keysRequired) await putKeyInCookie(created.key);
    return created;
  });
  return (
    <Page identity={identity} route={route}>
      <div className="row">
        <h1>Tenants</h1>
        <button className="push" disabled={!tenants.data} onClick={() => setAdding(true)}>
          New tenant…
        </button>
      </div>
      <Problem error={tenants.error ?? keys.error ?? keyMaking.error} />
      {tenants.data && (
        <TenantTable
          tenants={tenants.data}
          onNewKey={(tenant) => keyMaking.mutate({ tenant })}
          isMakingKey={keyMaking.isPending}
        />
      )}
      <div className="row">
        <h1>Keys</h1>
        <button
          className="push"
          disabled={!keys.data || keyMaking.isPending}
          onClick={() => keyMaking.mutate({ admin: true })}
        >
          New admin key
        </button>
      </div>
      {keys.data && <KeyTable keys={keys.data.keys} />}
      {isAdding && tenants.data && (
        <NewTenantDialog tenants={tenants.data} onClose={() => setAdding(false)} />
      )}
      {keyMaking.data && <NewKeyDialog created={keyMaking.data} onClose={keyMaking.reset} />}
    </Page>
  );
}
