import { type ReactElement, useMemo } from "react";
import { clientFor } from "../api/client-for.ts";
import { hasCode } from "../api/failures.ts";
import { linkTo, type Route } from "../routing/route.ts";
import { Problem } from "../ui/notice.tsx";
import { editionOf } from "./open-session.ts";
import { SessionWorkspace } from "./session-workspace.tsx";
import { useLiveSession } from "./use-live-session.ts";

export function SessionPage({ route, sessionId }: { route: Route; sessionId: string }): ReactElement {
  const { tenant } = route;
  const client = useMemo(() => clientFor(tenant), [tenant]);
  const live = useLiveSession(client, tenant, sessionId);
  const { status, error } = live;
  if (hasCode(error, "not_found")) {
    return (
      <main className="placeholder verbatim">
        There is no session named “{sessionId}”. <a href={linkTo({ tenant })}>See all sessions</a>
      </main>
    );
  }
  if (!status) return <Problem error={error} />;
  // The key drops all that the page holds of an earlier edition: entries, searches, open dialogs and typed text.
  return (
    <SessionWorkspace key={editionOf(status)} client={client} route={route} status={status} live={live} />
  );
}
