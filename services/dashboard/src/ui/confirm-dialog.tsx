import type { ReactElement, ReactNode } from "react";
import { Dialog } from "./dialog.tsx";
import "./confirm-dialog.css";

interface ConfirmDialogProps {
  title: string;
  /** The button's text. */
  action: string;
  isReady?: boolean;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** The focus never starts on the action, so a stray Enter changes nothing. */
export function ConfirmDialog({
  title,
  action,
  isReady = true,
  onConfirm,
  onClose,
  children,
}: ConfirmDialogProps): ReactElement {
  return (
    <Dialog title={title} isNarrow onClose={onClose}>
      {children}
      <div className="row">
        <button className="push" onClick={onClose}>
          Cancel
        </button>
        <button
          className="confirm"
          disabled={!isReady}
          onClick={() => {
            onClose();
            onConfirm();
          }}
        >
          {action}
        </button>
      </div>
    </Dialog>
  );
}
