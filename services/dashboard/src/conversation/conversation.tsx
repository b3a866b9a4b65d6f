import { type ReactElement, useState } from "react";
import { OpenPartsContext } from "../messages/part-view.tsx";
import { goTo } from "../routing/use-route.ts";
import { useOpenSession } from "../session/open-session.ts";
import { Problem } from "../ui/notice.tsx";
import { ConversationList } from "./conversation-list.tsx";
import { useTranscript } from "./use-transcript.ts";
import "./conversation.css";

/** Opens at the entry that the route names, or else at the end. It needs a new key for each. */
export function Conversation(): ReactElement {
  const { route } = useOpenSession();
  const targetId = route.entryId;
  const transcript = useTranscript(targetId);
  const [showsAll, setShowsAll] = useState(targetId !== undefined);
  const [openParts] = useState(() => new Set<string>());
  const { entries, keptFrom, error } = transcript;
  const leaveTarget = targetId === undefined ? undefined : (): void => goTo({ ...route, entryId: undefined });
  const toggle = leaveTarget ?? ((): void => setShowsAll(!showsAll));
  return (
    <OpenPartsContext value={openParts}>
      {/* It is there before the first compaction too, so that its coming moves no message. */}
      <div className="toolbar row">
        {keptFrom > 0 ? (
          <>
            <span className="wide-only">The model gets a summary in place of the earlier messages.</span>
            <button className="quiet" aria-expanded={showsAll} onClick={toggle}>
              {showsAll ? "Hide the summarized part" : "Show the summarized part"}
            </button>
          </>
        ) : (
          entries && "No summary stands in for these messages."
        )}
      </div>
      <Problem error={error} />
      {error && leaveTarget && <button onClick={leaveTarget}>Go to the latest messages</button>}
      {error && transcript.hasEarlier && (
        <button onClick={() => transcript.loadEarlier()}>Load earlier messages</button>
      )}
      {entries?.length === 0 && <p className="placeholder">There are no messages on this branch yet.</p>}
      {entries && entries.length > 0 && (
        <ConversationList
          transcript={transcript}
          entries={entries}
          targetId={targetId}
          showsAll={showsAll}
          onToggle={toggle}
          onLatest={leaveTarget}
        />
      )}
    </OpenPartsContext>
  );
}
