import type { NavigateRequest, TreeEntry } from "@turnfold/protocol";
import { type ReactElement, useState } from "react";
import { InstructionsField } from "../compaction/instructions-field.tsx";
import { Dialog } from "../ui/dialog.tsx";

interface MoveDialogProps {
  /** `undefined` is the root. */
  target: TreeEntry | undefined;
  onMove: (how: Omit<NavigateRequest, "targetId">) => void;
  onClose: () => void;
}

export function MoveDialog({ target, onMove, onClose }: MoveDialogProps): ReactElement {
  const [prompt, setPrompt] = useState<string>();
  return (
    <Dialog title="Summarize the branch you are leaving?" isNarrow onClose={onClose}>
      <p className="muted">
        The session will go on from {target?.kind === "user" ? "just before this message" : "here"}. The
        branch that you leave stays in the tree.
      </p>
      <p className="well one-line">{target ? target.preview || target.id : "Start of the session"}</p>
      {prompt === undefined ? (
        <>
          <button data-autofocus onClick={() => onMove({})}>
            No summary
          </button>
          <button onClick={() => onMove({ summarize: true })}>Summarize</button>
          <button onClick={() => setPrompt("")}>Summarize with custom prompt</button>
        </>
      ) : (
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            onMove({ summarize: true, customInstructions: prompt.trim() || undefined });
          }}
        >
          <InstructionsField name="Custom prompt" value={prompt} onChange={setPrompt} />
          <button className="primary">Summarize and move</button>
        </form>
      )}
    </Dialog>
  );
}
