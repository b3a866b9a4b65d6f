import { type ReactElement, useState } from "react";
import { Dialog } from "../ui/dialog.tsx";
import { Notice } from "../ui/notice.tsx";
import { type OpenedText, WholeText } from "./whole-text.tsx";
import "./entry-dialog.css";

/** An entry's whole text. What is opened as sent says so, and offers the stored original. */
export function EntryDialog({ opened, onClose }: { opened: OpenedText; onClose: () => void }): ReactElement {
  const { entryId, sent } = opened;
  const [showsStored, setShowsStored] = useState(false);
  return (
    <Dialog title={entryId === null ? "Part of the context" : `Entry ${entryId}`} onClose={onClose}>
      {sent && (
        <div className="sent-notice">
          <Notice tone={sent.edited ? "warning" : "good"}>
            <span>
              <strong>{showsStored ? "The stored original." : "As sent to the model."}</strong>{" "}
              {sent.edited &&
                (showsStored ? "The model is not sent this text." : "The stored message differs.")}
            </span>
            {entryId !== null && (
              <button className="push" onClick={() => setShowsStored(!showsStored)}>
                {showsStored ? "Show what is sent" : "Show the original"}
              </button>
            )}
          </Notice>
        </div>
      )}
      <WholeText key={String(showsStored)} {...opened} sent={showsStored ? undefined : sent} />
    </Dialog>
  );
}
