import type { Identity, SessionStatus } from "@turnfold/protocol";
import { type ReactElement, useState } from "react";
import { Problem } from "../ui/notice.tsx";
import { STATE_TONES } from "../ui/state-badges.tsx";
import { useSlashFocus } from "../ui/use-slash-focus.ts";
import { EmptyState } from "./empty-state.tsx";
import { ImportButton } from "./import-button.tsx";
import { SessionTable } from "./session-table.tsx";
import { useSessionList } from "./use-session-list.ts";
import "./session-list.css";

interface SessionListProps {
  identity: Identity;
  tenant: string | undefined;
  onFile: (file: File) => void;
}

export function SessionList({ identity, tenant, onFile }: SessionListProps): ReactElement {
  const [search, setSearch] = useState("");
  const [state, setState] = useState<SessionStatus["state"] | "">("");
  const searchInput = useSlashFocus({ keepSlash: false });
  const list = useSessionList(tenant, { q: search.trim() || undefined, state: state || undefined });
  const sessions = list.data?.pages.flatMap((page) => page.sessions);
  const isEmpty = sessions?.length === 0 && !list.hasNextPage;

  if (isEmpty && !search && !state && !list.isPlaceholderData) {
    return <EmptyState needsKey={identity.keysRequired} onFile={onFile} />;
  }
  return (
    <section className="stack" aria-label="Sessions">
      <div className="row wraps">
        <input
          ref={searchInput}
          className="session-search"
          type="search"
          aria-label="Search sessions"
          placeholder="Search by id, model or metadata"
          maxLength={200}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <select
          aria-label="State"
          value={state}
          onChange={(event) => setState(event.target.value as typeof state)}
        >
          <option value="">Any state</option>
          {Object.keys(STATE_TONES).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <span className="push">
          <ImportButton onFile={onFile} />
        </span>
      </div>
      <Problem error={list.error} />
      {isEmpty && <p className="card placeholder">No session matches.</p>}
      {sessions && !isEmpty && (
        <SessionTable sessions={sessions} tenant={tenant} now={list.dataUpdatedAt || Date.now()} />
      )}
      {list.hasNextPage && (
        <button disabled={list.isFetchingNextPage} onClick={() => void list.fetchNextPage()}>
          Show older sessions
        </button>
      )}
    </section>
  );
}
