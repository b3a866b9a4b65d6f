import { type ReactElement, useState } from "react";
import { describeFailure, describeRetry, standingFailure } from "../text/describe-trouble.ts";
import { Notice } from "../ui/notice.tsx";
import type { News } from "./describe-event.ts";
import { isBusy, useOpenSession } from "./open-session.ts";
import { PauseNotice } from "./pause-notice.tsx";
import "./activity-bar.css";

interface ActivityBarProps {
  news: News | null;
  onStop: () => void;
  onDismiss: () => void;
}

function NewsNotice({ news, onDismiss }: { news: News; onDismiss: () => void }): ReactElement {
  return (
    <Notice tone={news.tone}>
      {news.text}
      <button className="quiet push" onClick={onDismiss}>
        Dismiss
      </button>
    </Notice>
  );
}

export function ActivityBar({ news, onStop, onDismiss }: ActivityBarProps): ReactElement {
  const { status } = useOpenSession();
  const [dismissedAt, setDismissedAt] = useState<number>();
  const failure = standingFailure(status);
  return (
    <>
      {failure && failure.at !== dismissedAt && (
        <NewsNotice
          news={{ tone: status.failing ? "danger" : "warning", text: describeFailure(failure) }}
          onDismiss={() => setDismissedAt(failure.at)}
        />
      )}
      {/* A command that failed has the same to say as the status. */}
      {news && news.text !== failure?.message && <NewsNotice news={news} onDismiss={onDismiss} />}
      {status.paused && status.autoCompactionEnabled && <PauseNotice />}
      {isBusy(status) && (
        <Notice tone="fold">
          <span className="spinner" />
          <span>
            <strong>{status.isCompacting ? "Compacting…" : "Summarizing the branch…"}</strong>{" "}
            {describeRetry(status) ?? <span className="wide-only">{status.reason}</span>}
          </span>
          <button className="push" onClick={onStop}>
            {status.isCompacting ? "Stop compaction" : "Stop summary"}
          </button>
        </Notice>
      )}
    </>
  );
}
