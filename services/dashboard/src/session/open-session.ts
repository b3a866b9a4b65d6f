import { type Client, sessionPath } from "@turnfold/client";
import type { SessionStatus } from "@turnfold/protocol";
import { createContext, use } from "react";
import type { OpenedText } from "../messages/whole-text.tsx";
import type { Route, Tab } from "../routing/route.ts";

/** What every part of the session page works with. */
export interface OpenSession {
  client: Client;
  status: SessionStatus;
  route: Route;
  /** Shows the whole text of an entry, or of an item of the context. */
  openText: (opened: OpenedText) => void;
  /** Shows a compaction beside the chart. */
  showCompaction: (entryId: string | null) => void;
}

export const OpenSessionContext = createContext<OpenSession | null>(null);

export const useOpenSession = (): OpenSession => use(OpenSessionContext)!;

/** Reads one of the dashboard's own routes under the session. */
export function readView<View>(
  { client, status }: OpenSession,
  name: "transcript" | "place" | "timeline" | "tree" | `model-view${"" | "/text" | "/search"}`,
  query: Record<string, string | number | undefined>,
): Promise<View> {
  return client.request("GET", `${sessionPath(status.id)}/${name}`, { query });
}

/** Entries never change within an edition. A redaction starts a new one, and so does creating the session again. */
export const editionOf = ({ createdAt, redactions }: SessionStatus): string => `${createdAt} ${redactions}`;

/** Keeps cached answers from outliving their edition, or an undo. */
export const keyOf = ({ route, status }: OpenSession, ...parts: unknown[]): unknown[] => [
  route.tenant,
  status.id,
  editionOf(status),
  status.undos,
  ...parts,
];

/** On a narrow screen the status covers the conversation, which stays where it is. */
export const showsConversation = (tab: Tab): boolean => tab === "conversation" || tab === "status";

export const routeToTab = (route: Route, tab: Tab): Route => ({
  ...route,
  tab,
  entryId: showsConversation(tab) ? route.entryId : undefined,
});

/** While this holds, the server would refuse a compaction or a move. */
export const isBusy = (status: SessionStatus): boolean => status.isCompacting || status.state === "branching";
