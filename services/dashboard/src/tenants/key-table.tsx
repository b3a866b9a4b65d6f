import type { KeyInfo } from "@turnfold/protocol";
import { type ReactElement, useState } from "react";
import { clientFor } from "../api/client-for.ts";
import { fullTime } from "../text/times.ts";
import { Badge } from "../ui/badge.tsx";
import { ConfirmDialog } from "../ui/confirm-dialog.tsx";
import { Problem } from "../ui/notice.tsx";
import { useChange } from "./use-change.ts";

/** The newest key comes first. */
export function KeyTable({ keys }: { keys: KeyInfo[] }): ReactElement {
  const [chosen, setChosen] = useState<KeyInfo>();
  const revoking = useChange((id: string) => clientFor().revokeKey(id));
  if (keys.length === 0)
    return (
      <p className="card placeholder">The server needs no key yet. Once it has one, every request does.</p>
    );
  return (
    <>
      <Problem error={revoking.error} />
      <table className="table card" aria-label="Keys">
        <thead>
          <tr>
            <th>Id</th>
            <th>For</th>
            <th className="wide-only">Made</th>
            <th aria-label="Actions" />
          </tr>
        </thead>
        <tbody>
          {keys.toReversed().map((key) => (
            <tr key={key.id}>
              <td className="mono">{key.id}</td>
              <td className="name">{key.tenant ?? <Badge tone="warning">admin</Badge>}</td>
              <td className="wide-only muted">{fullTime(key.createdAt)}</td>
              <td className="number">
                {key.revokedAt === undefined ? (
                  <button className="quiet" onClick={() => setChosen(key)}>
                    Revoke…
                  </button>
                ) : (
                  <span className="muted" title={fullTime(key.revokedAt)}>
                    revoked
                  </span>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {chosen && (
        <ConfirmDialog
          title={`Revoke the key ${chosen.id}?`}
          action="Revoke"
          onConfirm={() => revoking.mutate(chosen.id)}
          onClose={() => setChosen(undefined)}
        >
          <p>Requests that carry it are refused from then on. This cannot be undone.</p>
          {chosen.tenant === null && (
            <p>
              If you signed in with it, you are signed out. Without an admin key, only{" "}
              <code>turnfold keys create</code> on the server can make another.
            </p>
          )}
        </ConfirmDialog>
      )}
    </>
  );
}
