import type { TenantBody } from "@turnfold/protocol";
import { messageOf } from "@turnfold/protocol/errors";
import { type ReactElement, type ReactNode, useState } from "react";
import { clientFor } from "../api/client-for.ts";
import { Problem } from "../ui/notice.tsx";
import { useChange } from "./use-change.ts";

interface SettingsFormProps {
  tenant: string;
  settings: TenantBody;
  isReady?: boolean;
  onSaved: () => void;
  /** Goes above the settings. */
  children?: ReactNode;
}

function parseSettings(text: string): TenantBody {
  try {
    return JSON.parse(text) as TenantBody;
  } catch (cause) {
    throw new Error(`The settings are not JSON: ${messageOf(cause)}`, { cause });
  }
}

export function SettingsForm({
  tenant,
  settings,
  isReady = true,
  onSaved,
  children,
}: SettingsFormProps): ReactElement {
  const [text, setText] = useState(() => JSON.stringify(settings, undefined, 2));
  const saving = useChange(async (typed: string) => clientFor().putTenant(tenant, parseSettings(typed)));
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        saving.mutate(text, { onSuccess: onSaved });
      }}
    >
      {children}
      <label className="field">
        Settings, as in the config file’s section for a tenant
        {/* A provider key may be typed here, so the browser must neither remember nor spell-check it. */}
        <textarea
          className="mono"
          rows={12}
          autoComplete="off"
          spellCheck={false}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </label>
      <p className="muted">
        Provider keys and headers are never shown again. Leave “(hidden)” in place to keep one.
      </p>
      <Problem error={saving.error} />
      <button className="primary push" disabled={!isReady || saving.isPending}>
        Save
      </button>
    </form>
  );
}
