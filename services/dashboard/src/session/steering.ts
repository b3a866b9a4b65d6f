import { sessionPath } from "@turnfold/client";
import type { NavigateRequest, NavigateResult, RedactResult } from "@turnfold/protocol";
import { hasCode, isDisconnection } from "../api/failures.ts";
import { goTo } from "../routing/use-route.ts";
import { counted, shortNumber } from "../text/quantities.ts";
import { type News, stoppedNews } from "./describe-event.ts";
import type { OpenSession } from "./open-session.ts";
import type { LiveSession } from "./use-live-session.ts";

export interface Steering {
  compact: (instructions: string) => void;
  stop: () => void;
  setAutomatic: (enabled: boolean) => void;
  move: (request: NavigateRequest) => void;
  undo: () => void;
  redact: (text: string) => void;
  delete: () => void;
}

/** The commands that change a session. How a compaction ends is told by its events, whoever started it. */
export function createSteering(
  { client, route, status: { id } }: OpenSession,
  { refresh, setNews }: LiveSession,
): Steering {
  function send(command: Promise<unknown>): void {
    setNews(null);
    void command
      .catch((error: Error) => {
        if (!hasCode(error, "cancelled")) setNews(describeFailure(error));
      })
      .finally(refresh);
  }
  return {
    compact: (instructions) =>
      send(client.compact(id, { customInstructions: instructions.trim() || undefined })),
    stop: () => send(client.abort(id)),
    setAutomatic: (enabled) => send(client.configure(id, { settings: { compaction: { enabled } } })),
    move: (request) => send(client.navigate(id, request).then((result) => setNews(describeMove(result)))),
    undo: () =>
      send(
        client
          .undo(id)
          .then(({ contextTokens }) =>
            setNews({ tone: "good", text: `Undone. The context has ${shortNumber(contextTokens)} tokens.` }),
          ),
      ),
    redact: (text) => {
      send(client.redact(id, { text }).then((result) => setNews(describeRedaction(result))));
      setNews({ tone: "plain", text: "Redacting…" });
    },
    delete: () => send(client.delete(id).then(() => goTo({ tenant: route.tenant }))),
  };
}

export const exportLink = (id: string, tenant: string | undefined): string =>
  `${sessionPath(id)}/export${tenant ? `?tenant=${encodeURIComponent(tenant)}` : ""}`;

function describeFailure(error: Error): News {
  if (isDisconnection(error)) {
    return {
      tone: "warning",
      text: "The connection dropped before the answer came. The command may have run.",
    };
  }
  return { tone: hasCode(error, "nothing_to_compact") ? "plain" : "danger", text: error.message };
}

function describeRedaction({ places }: RedactResult): News {
  return places > 0
    ? { tone: "good", text: `The text was erased from ${counted(places, "place")}.` }
    : { tone: "warning", text: "The session does not hold that text. Check its spelling and its case." };
}

function describeMove({ cancelled, aborted, editorText, summaryEntry }: NavigateResult): News {
  if (cancelled || aborted) return stoppedNews("Move");
  const summary = summaryEntry ? ", with a summary of the branch left behind" : "";
  const place = editorText === undefined ? "" : " to just before that message";
  return { tone: "good", text: `Moved${place}${summary}.` };
}
