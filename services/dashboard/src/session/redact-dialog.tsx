import { type ReactElement, useState } from "react";
import { ConfirmDialog } from "../ui/confirm-dialog.tsx";

interface RedactDialogProps {
  onRedact: (text: string) => void;
  onClose: () => void;
}

/** The field is in no form and is not spell-checked, so the browser neither keeps the text nor sends it anywhere. */
export function RedactDialog({ onRedact, onClose }: RedactDialogProps): ReactElement {
  const [typed, setTyped] = useState("");
  // A pasted text often brings a line break, with which it would be found in fewer places.
  const text = typed.trim();
  return (
    <ConfirmDialog
      title="Redact a text?"
      action="Redact"
      isReady={text !== ""}
      onConfirm={() => onRedact(text)}
      onClose={onClose}
    >
      <p>
        This erases the text for good from every message and summary of this session, on all branches, and
        from what the agent sends later.
      </p>
      <label className="field">
        The exact text
        <textarea
          className="mono"
          rows={3}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          data-autofocus
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </label>
    </ConfirmDialog>
  );
}
