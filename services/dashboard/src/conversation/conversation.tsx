import type { TranscriptEntry } from "@turnfold/protocol";
import { type ReactElement, useMemo, useState } from "react";
import { OpenPartsContext } from "../messages/part-view.tsx";
import { useOpenSession } from "../session/open-session.ts";
import type { LoadedBranch } from "../session/use-branch.ts";
import { Problem } from "../ui/notice.tsx";
import { ConversationList } from "./conversation-list.tsx";
import { foldRows } from "./fold-rows.ts";
import "./conversation.css";

export function Conversation({ transcript }: { transcript: LoadedBranch<TranscriptEntry> }): ReactElement {
  const { status } = useOpenSession();
  const [isFolded, setFolded] = useState(true);
  const [openParts] = useState(() => new Set<string>());
  const { entries, error } = transcript;
  const folded = useMemo(() => foldRows(entries ?? [], isFolded), [entries, isFolded]);
  return (
    <OpenPartsContext value={openParts}>
      {status.compactionId && (
        <div className="toolbar row">
          <span className="wide-only">The model gets a summary in place of the earlier messages.</span>
          <button className="quiet" aria-expanded={!isFolded} onClick={() => setFolded(!isFolded)}>
            {isFolded ? "Show the summarized part" : "Fold the summarized part"}
          </button>
        </div>
      )}
      <Problem error={error} />
      {error && transcript.hasEarlier && (
        <button onClick={() => transcript.loadEarlier()}>Load earlier messages</button>
      )}
      {entries?.length === 0 && <p className="placeholder">There are no messages on this branch yet.</p>}
      {folded.rows.length > 0 && (
        <ConversationList {...folded} transcript={transcript} isFolded={isFolded} onFold={setFolded} />
      )}
    </OpenPartsContext>
  );
}
