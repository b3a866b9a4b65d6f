import { type RecallResult, SENT_SUMMARY_KEY, sentKeyOf } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { linkTo } from "../routing/route.ts";
import { useOpenSession } from "../session/open-session.ts";
import { Badge, type Tone } from "../ui/badge.tsx";
import { MarkedText } from "../ui/marked-text.tsx";

type Hit = RecallResult["hits"][number];

const STANDINGS: Record<Hit["inContext"], { tone: Tone; text: string }> = {
  whole: { tone: "good", text: "The model sees it whole" },
  shortened: { tone: "warning", text: "The model sees it shortened" },
  journal: { tone: "fold", text: "The model sees it in the journal" },
  ledger: { tone: "fold", text: "The model sees it in the ledger" },
  no: { tone: "plain", text: "The model does not see it" },
};

export function RecallHit({ hit, marked }: { hit: Hit; marked: string[] }): ReactElement {
  const { route, status, openText } = useOpenSession();
  const { entryId, role, excerpt, inContext } = hit;
  const { tone, text } = STANDINGS[inContext];
  const branch = status.leafId;
  const openShortened = (): void =>
    openText({ entryId, marked, sent: { key: sentKeyOf(entryId), branch, edited: true } });
  const openSummary = (): void =>
    openText({
      entryId: status.compactionId,
      marked,
      sent: { key: SENT_SUMMARY_KEY, branch, edited: false },
    });
  return (
    <article>
      <p className="row wraps muted">
        {role}
        <button
          className="quiet mono"
          title="Read the whole entry"
          onClick={() => openText({ entryId, marked })}
        >
          {entryId}
        </button>
        <Badge tone={tone}>{text}</Badge>
        <span className="push" />
        {inContext === "shortened" && (
          <button className="quiet" onClick={openShortened}>
            What is sent
          </button>
        )}
        {inContext !== "whole" && inContext !== "shortened" && status.compactionId && (
          <button className="quiet" onClick={openSummary}>
            The summary
          </button>
        )}
        <a href={linkTo({ ...route, tab: "conversation", entryId })}>Show in the conversation</a>
      </p>
      <MarkedText text={excerpt} marked={marked} />
    </article>
  );
}
