import { type ReactElement, useId, useState } from "react";
import { counted } from "../text/quantities.ts";
import { ConfirmDialog } from "../ui/confirm-dialog.tsx";
import { useOpenSession } from "./open-session.ts";
import { RedactDialog } from "./redact-dialog.tsx";
import type { Steering } from "./steering.ts";
import "./more-menu.css";

type Action = "undo" | "redact" | "delete";

/** The commands that cannot be taken back. Each asks first. */
export function MoreMenu({ steering }: { steering: Steering }): ReactElement {
  const { status } = useOpenSession();
  const menuId = useId();
  const [asked, setAsked] = useState<Action>();
  const close = (): void => setAsked(undefined);
  const item = (action: Action, text: string, isDisabled = false): ReactElement => (
    <button
      popoverTarget={menuId}
      popoverTargetAction="hide"
      disabled={isDisabled}
      onClick={() => setAsked(action)}
    >
      {text}
    </button>
  );
  return (
    <>
      <button className="more-button" popoverTarget={menuId} aria-label="More">
        ⋯
      </button>
      <div id={menuId} className="more-menu card" popover="auto">
        {item("undo", "Undo the summary…", status.compactionId === null || status.state === "branching")}
        {item("redact", "Redact a text…")}
        {item("delete", "Delete the session…")}
      </div>
      {asked === "undo" && (
        <ConfirmDialog
          title="Undo the newest summary?"
          action="Undo"
          onConfirm={steering.undo}
          onClose={close}
        >
          <p>
            The newest summary and the folds since it are taken back for good, and the model gets the messages
            that they stood for again. No message is lost.
          </p>
          <p className="muted">
            If the context is then over its limit, the agent's next request compacts it anew.
          </p>
        </ConfirmDialog>
      )}
      {asked === "redact" && <RedactDialog onRedact={steering.redact} onClose={close} />}
      {asked === "delete" && (
        <ConfirmDialog
          title="Delete this session?"
          action="Delete"
          onConfirm={steering.delete}
          onClose={close}
        >
          <p className="verbatim">
            This erases “{status.id}” for good, with its {counted(status.entryCount, "entry", "entries")} on
            all branches.
          </p>
          <p className="muted">An agent that goes on sending to this id starts a new session.</p>
        </ConfirmDialog>
      )}
    </>
  );
}
