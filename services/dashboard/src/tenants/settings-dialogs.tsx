import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { clientFor } from "../api/client-for.ts";
import type { Tenant } from "../api/tenants.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Notice, Problem } from "../ui/notice.tsx";
import { SettingsForm } from "./settings-form.tsx";

export function SettingsDialog({
  tenant: { name, source },
  onClose,
}: {
  tenant: Tenant;
  onClose: () => void;
}): ReactElement {
  const { data: settings, error } = useQuery({
    queryKey: ["settings", name],
    queryFn: () => clientFor().getTenant(name),
  });
  return (
    <Dialog title={`Settings of ${name}`} onClose={onClose}>
      <Problem error={error} />
      {source === "config" && (
        <Notice tone="warning">Once saved here, they take the place of those in the config file.</Notice>
      )}
      {settings && <SettingsForm tenant={name} settings={settings} onSaved={onClose} />}
    </Dialog>
  );
}

export function NewTenantDialog({
  tenants,
  onClose,
}: {
  tenants: Tenant[];
  onClose: () => void;
}): ReactElement {
  const [name, setName] = useState("");
  // Saving would replace that tenant's settings.
  const isTaken = tenants.some((tenant) => tenant.name === name);
  return (
    <Dialog title="New tenant" onClose={onClose}>
      <SettingsForm tenant={name} settings={{}} isReady={!isTaken} onSaved={onClose}>
        <label className="field">
          Name
          <input
            data-autofocus
            required
            autoComplete="off"
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        </label>
        {isTaken && <Notice tone="warning">There is a tenant of this name already.</Notice>}
      </SettingsForm>
    </Dialog>
  );
}
