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

export function ActivityBar({ news, onStop, onDismiss }: ActivityBarProps): ReactElement {
  const { status } = useOpenSession();
  const [dismissedAt, setDismissedAt] = useState<number>();
  const failure = standingFailure(status);
  const failureNews: News | undefined =
    failure && failure.at !== dismissedAt
      ? { tone: status.failing ? "danger" : "warning", text: describeFailure(failure) }
      : undefined;
  // A command that failed has the same to say as the status.
  const shown = news && news.text !== failure?.message ? news : failureNews;
  function dismiss(): void {
    if (shown === failureNews) setDismissedAt(failure?.at);
    onDismiss();
  }
  return (
    <>
      {shown && (
        <Notice tone={shown.tone}>
          {shown.text}
          <button className="quiet push" onClick={dismiss}>
            Dismiss
          </button>
        </Notice>
      )}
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
