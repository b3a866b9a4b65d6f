import { type Client, sessionPath } from "@turnfold/client";
import type { SessionStatus } from "@turnfold/protocol";
import { createContext, use } from "react";
import type { Route } from "../routing/route.ts";

/** What every part of the session page works with. */
export interface OpenSession {
  client: Client;
  status: SessionStatus;
  route: Route;
  /** Shows an entry's whole text. */
  openEntry: (entryId: string) => void;
  /** Shows a compaction beside the chart. */
  showCompaction: (entryId: string) => void;
}

export const OpenSessionContext = createContext<OpenSession | null>(null);

export const useOpenSession = (): OpenSession => use(OpenSessionContext)!;

/** Reads one of the dashboard's own routes under the session. */
export function readView<View>(
  { client, status }: OpenSession,
  name: "transcript" | "timeline" | "tree" | "model-view",
  query: Record<string, string | number | undefined>,
): Promise<View> {
  return client.request("GET", `${sessionPath(status.id)}/${name}`, { query });
}

/** Keeps a session that was deleted and created again from reusing the old one's cached queries. */
export const keyOf = ({ route, status }: OpenSession, ...parts: unknown[]): unknown[] => [
  route.tenant,
  status.id,
  status.createdAt,
  ...parts,
];

/** While this holds, the server would refuse a compaction or a move. */
export const isBusy = (status: SessionStatus): boolean => status.isCompacting || status.state === "branching";
