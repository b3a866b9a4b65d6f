import { type ReactElement, useState } from "react";
import { ConfirmDialog } from "../ui/confirm-dialog.tsx";

interface EraseDialogProps {
  tenant: string;
  onErase: () => void;
  onClose: () => void;
}

export function EraseDialog({ tenant, onErase, onClose }: EraseDialogProps): ReactElement {
  const [typed, setTyped] = useState("");
  return (
    <ConfirmDialog
      title={`Erase ${tenant}?`}
      action="Erase"
      isReady={typed === tenant}
      onConfirm={onErase}
      onClose={onClose}
    >
      <p>All of its sessions, keys, settings and usage are erased. This cannot be undone.</p>
      <label className="field">
        Type the tenant’s name to confirm
        <input
          data-autofocus
          autoComplete="off"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </label>
    </ConfirmDialog>
  );
}
