import type { TranscriptEntry } from "@turnfold/protocol";
import { memo, type ReactElement } from "react";
import { kindOf } from "../messages/kind-name.ts";
import { MessageRow } from "../messages/message-row.tsx";
import { useOpenSession } from "../session/open-session.ts";
import { describeMark } from "../text/describe-mark.ts";
import { fullTime } from "../text/times.ts";

interface EntryRowProps {
  entry: TranscriptEntry;
  isSummarized: boolean;
  /** The entry that the reader came for. */
  isTarget: boolean;
}

export const EntryRow = memo(function EntryRow({
  entry,
  isSummarized,
  isTarget,
}: EntryRowProps): ReactElement {
  const { showCompaction, openText } = useOpenSession();
  const { id, kind, tokens, blocks, compaction } = entry;
  return (
    <div className={isSummarized ? "summarized" : undefined} aria-current={isTarget && "location"}>
      <MessageRow
        rowKey={id}
        kind={kindOf(entry)}
        tokens={compaction?.isFold ? 0 : tokens}
        parts={blocks}
        isMarkdown={kind === "assistant" || kind === "branch_summary"}
        startsOpen={isTarget}
        onOpen={() => openText({ entryId: id })}
        tooltip={`${id} · ${fullTime(entry.at)}`}
      >
        {compaction && (
          <p>
            {describeMark(compaction)} ·{" "}
            <button className="quiet" onClick={() => showCompaction(id)}>
              Details
            </button>
          </p>
        )}
      </MessageRow>
    </div>
  );
});
