import type { TranscriptEntry } from "@turnfold/protocol";
import { memo, type ReactElement } from "react";
import { MessageRow } from "../messages/message-row.tsx";
import { useOpenSession } from "../session/open-session.ts";
import { describeMark } from "../text/describe-mark.ts";
import { fullTime } from "../text/times.ts";

interface EntryRowProps {
  entry: TranscriptEntry;
  isSummarized: boolean;
}

export const EntryRow = memo(function EntryRow({ entry, isSummarized }: EntryRowProps): ReactElement {
  const { showCompaction } = useOpenSession();
  const { id, kind, tokens, blocks, compaction } = entry;
  return (
    <div className={isSummarized ? "summarized" : undefined}>
      <MessageRow
        rowKey={id}
        entryId={id}
        kind={kind}
        tokens={tokens}
        parts={blocks}
        isMarkdown={kind === "assistant" || kind === "branch_summary"}
        tooltip={`${id} · ${fullTime(entry.at)}`}
      >
        {compaction && (
          <p>
            Compacted {describeMark(compaction)} ·{" "}
            <button className="quiet" onClick={() => showCompaction(id)}>
              Details
            </button>
          </p>
        )}
      </MessageRow>
    </div>
  );
});
