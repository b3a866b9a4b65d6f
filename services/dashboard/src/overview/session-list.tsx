import type { ReactElement } from "react";
import type { Route } from "../routing/route.ts";
import { replaceRoute } from "../routing/use-route.ts";
import { Problem } from "../ui/notice.tsx";
import { ImportButton } from "./import-button.tsx";
import { ListControls } from "./list-controls.tsx";
import { SessionTable } from "./session-table.tsx";
import { useSessionList } from "./use-session-list.ts";
import "./session-list.css";

export function SessionList({
  route,
  onFiles,
}: {
  route: Route;
  onFiles: (files: File[]) => void;
}): ReactElement {
  const { tenant, filter = {} } = route;
  const list = useSessionList(tenant, filter);
  // A session that is active between the reads of two pages may be on both.
  const sessions = new Map(
    list.data?.pages.flatMap((page) => page.sessions.map((status) => [status.id, status])),
  );
  return (
    <section className="stack" aria-label="Sessions">
      <div className="row wraps">
        <ListControls
          filter={filter}
          onChange={(changes) => replaceRoute({ tenant, filter: { ...filter, ...changes } })}
        />
        <span className="push">
          <ImportButton onFiles={onFiles} />
        </span>
      </div>
      <Problem error={list.error} />
      {list.data && sessions.size === 0 && (
        <p className="card placeholder">
          {list.hasNextPage ? "None of the newer sessions matches." : "No session matches."}
        </p>
      )}
      {sessions.size > 0 && (
        <SessionTable
          sessions={[...sessions.values()]}
          tenant={tenant}
          now={list.dataUpdatedAt || Date.now()}
        />
      )}
      {list.hasNextPage && (
        <button disabled={list.isFetchingNextPage} onClick={() => void list.fetchNextPage()}>
          Look at older sessions
        </button>
      )}
    </section>
  );
}
