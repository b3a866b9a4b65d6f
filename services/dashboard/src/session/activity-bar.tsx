import type { ReactElement } from "react";
import { Notice } from "../ui/notice.tsx";
import type { News } from "./describe-event.ts";
import { isBusy, useOpenSession } from "./open-session.ts";
import "./activity-bar.css";

interface ActivityBarProps {
  news: News | null;
  onStop: () => void;
  onDismiss: () => void;
}

export function ActivityBar({ news, onStop, onDismiss }: ActivityBarProps): ReactElement {
  const { status } = useOpenSession();
  return (
    <>
      {news && (!news.isProgress || isBusy(status)) && (
        <Notice tone={news.tone}>
          {news.text}
          <button className="quiet push" onClick={onDismiss}>
            Dismiss
          </button>
        </Notice>
      )}
      {isBusy(status) && (
        <Notice tone="fold">
          <span className="spinner" />
          <strong>{status.isCompacting ? "Compacting…" : "Summarizing the branch…"}</strong>
          <span className="wide-only">{status.reason}</span>
          <button className="push" onClick={onStop}>
            {status.isCompacting ? "Stop compaction" : "Stop summary"}
          </button>
        </Notice>
      )}
    </>
  );
}
