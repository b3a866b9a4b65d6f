import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { hasCode } from "../api/failures.ts";
import { isBusy, keyOf, useOpenSession } from "../session/open-session.ts";
import { useRefetchOn } from "../session/use-refetch-on.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Notice, Problem } from "../ui/notice.tsx";
import { InstructionsField } from "./instructions-field.tsx";
import { SummaryReport } from "./summary-report.tsx";

interface CompactDialogProps {
  firstInstructions: string;
  onCompact: (instructions: string) => void;
  onClose: () => void;
}

export function CompactDialog({ firstInstructions, onCompact, onClose }: CompactDialogProps): ReactElement {
  const session = useOpenSession();
  const [instructions, setInstructions] = useState(firstInstructions);
  const { data, error, refetch } = useQuery({
    queryKey: keyOf(session, "preview"),
    queryFn: ({ signal }) => session.client.compact(session.status.id, { dryRun: true }, { signal }),
    refetchInterval: false,
    staleTime: Infinity,
  });
  useRefetchOn(session.status.version, refetch);
  const preview = error ? undefined : data;
  const hasNothing = hasCode(error, "nothing_to_compact");
  return (
    <Dialog title="Compact this session" onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onCompact(instructions);
          onClose();
        }}
      >
        <InstructionsField name="Instructions (optional)" value={instructions} onChange={setInstructions} />
        <div className="row">
          <span className="muted">
            The preview shows the cut with an extractive summary. It calls no model and changes nothing.
          </span>
          <button className="primary push" disabled={hasNothing || isBusy(session.status)}>
            Compact now
          </button>
        </div>
      </form>
      {hasNothing ? <Notice tone="plain">{error?.message}</Notice> : <Problem error={error} />}
      {!preview && !error && <p className="placeholder">Working out the preview…</p>}
      {preview && (
        <section className="preview stack" aria-label="Preview">
          <h3>Preview</h3>
          <SummaryReport compaction={preview} />
        </section>
      )}
    </Dialog>
  );
}
