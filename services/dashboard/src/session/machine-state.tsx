import type { ReactElement } from "react";
import { STATES } from "../routing/list-filter.ts";
import { describeMetadata } from "../text/describe-metadata.ts";
import { describeFailure, describeRetry, standingFailure } from "../text/describe-trouble.ts";
import { counted, shortNumber } from "../text/quantities.ts";
import { Facts } from "../ui/facts.tsx";
import { STATE_TONES } from "../ui/state-badges.tsx";
import { useOpenSession } from "./open-session.ts";
import "./machine-state.css";

const DRAFT_STATES = ["none", "preparing", "ready"];

function States({
  all,
  current,
  tone,
}: {
  all: readonly string[];
  current: string;
  tone: string;
}): ReactElement {
  return (
    <span className="states" data-tone={tone === "plain" ? "good" : tone}>
      {all.map((state) => (
        <span key={state} aria-current={state === current}>
          {state}
        </span>
      ))}
    </span>
  );
}

export function MachineState(): ReactElement {
  const { status } = useOpenSession();
  const { state, model, contextWindow, format, lastFailure } = status;
  const window = contextWindow
    ? `${shortNumber(contextWindow)} window`
    : "window unknown, so no limit applies";
  const isAwaitingTurn = state === "retrying" && !status.isCompacting;
  return (
    <section aria-label="Machine">
      <Facts
        facts={[
          ["State", <States key="state" all={STATES} current={state} tone={STATE_TONES[state]} />],
          ["Reason", isAwaitingTurn ? "overflow: the caller is to send its turn again" : status.reason],
          ["Retry", describeRetry(status)],
          [
            "Failure",
            lastFailure && `${standingFailure(status) ? "" : "Over now. "}${describeFailure(lastFailure)}`,
          ],
          ["Draft", <States key="draft" all={DRAFT_STATES} current={status.draft} tone="good" />],
          ["Model", [model, window, format && `${format} format`].filter(Boolean).join(" · ")],
          [
            "Size",
            `${counted(status.messageCount, "message")} in context · ${counted(status.entryCount, "entry", "entries")} in the log`,
          ],
          ["Metadata", describeMetadata(status.metadata)],
        ]}
      />
    </section>
  );
}
