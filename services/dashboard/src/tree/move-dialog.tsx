import type { NavigateRequest, TreeEntry } from "@turnfold/protocol";
import { type ReactElement, useState } from "react";
import { InstructionsField } from "../compaction/instructions-field.tsx";
import { Dialog } from "../ui/dialog.tsx";

/** A move to one of these goes to its parent, unless it is exact. */
const EDITABLE_KINDS = new Set(["user", "note", "custom_message"]);

interface MoveDialogProps {
  /** `undefined` is the root. */
  target: TreeEntry | undefined;
  /** The target ends a branch. Then a move is a return to that branch, as it was left. */
  isTip: boolean;
  onMove: (how: Omit<NavigateRequest, "targetId">) => void;
  onClose: () => void;
}

export function MoveDialog({ target, isTip, onMove, onClose }: MoveDialogProps): ReactElement {
  const [prompt, setPrompt] = useState<string>();
  const [exact, setExact] = useState(isTip);
  const isEditable = target !== undefined && EDITABLE_KINDS.has(target.kind);
  return (
    <Dialog title="Summarize the branch you are leaving?" isNarrow onClose={onClose}>
      <p className="muted">
        The session will go on from {isEditable && !exact ? "just before this message" : "here"}. The branch
        that you leave stays in the tree.
      </p>
      <p className="well one-line">{target ? target.preview || target.id : "Start of the session"}</p>
      {isEditable && (
        <label className="row">
          <input type="checkbox" role="switch" checked={exact} onChange={() => setExact(!exact)} />
          Keep this message
        </label>
      )}
      {prompt === undefined ? (
        <>
          <button data-autofocus onClick={() => onMove({ exact })}>
            No summary
          </button>
          <button onClick={() => onMove({ exact, summarize: true })}>Summarize</button>
          <button onClick={() => setPrompt("")}>Summarize with custom prompt</button>
        </>
      ) : (
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            onMove({ exact, summarize: true, customInstructions: prompt.trim() || undefined });
          }}
        >
          <InstructionsField name="Custom prompt" value={prompt} onChange={setPrompt} />
          <button className="primary">Summarize and move</button>
        </form>
      )}
    </Dialog>
  );
}
