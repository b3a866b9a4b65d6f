import type { CreatedKey } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { Dialog } from "../ui/dialog.tsx";

export function NewKeyDialog({
  created,
  onClose,
}: {
  created: CreatedKey;
  onClose: () => void;
}): ReactElement {
  return (
    <Dialog
      title={created.tenant === null ? "New admin key" : `New key for ${created.tenant}`}
      onClose={onClose}
    >
      <p>Copy it now. The server keeps only its hash, so it cannot be shown again.</p>
      <input
        className="mono"
        aria-label="New key"
        readOnly
        value={created.key}
        data-autofocus
        onFocus={(event) => event.target.select()}
      />
    </Dialog>
  );
}
