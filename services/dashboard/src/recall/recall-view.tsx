import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { goTo } from "../routing/use-route.ts";
import { keyOf, useOpenSession } from "../session/open-session.ts";
import { Problem } from "../ui/notice.tsx";
import { markTerms } from "./mark-terms.ts";
import "./recall-view.css";

const MAX_HITS = 30;

export function RecallView(): ReactElement {
  const session = useOpenSession();
  const { client, status, route, openEntry } = session;
  const query = route.query?.trim() ?? "";
  const { data, error, isLoading, refetch } = useQuery({
    queryKey: keyOf(session, "recall", query),
    queryFn: () => client.recall(status.id, { q: query, limit: MAX_HITS }),
    enabled: query !== "",
    // A search reads the whole branch, so it runs only when asked for.
    staleTime: Infinity,
    refetchInterval: false,
  });
  return (
    <>
      <form
        className="toolbar recall-form row"
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          const typed = (new FormData(event.currentTarget).get("q") as string).trim();
          if (typed && typed === query) void refetch();
          else goTo({ ...route, query: typed });
        }}
      >
        <input
          name="q"
          type="search"
          aria-label="Recall"
          placeholder="A name, a path, an error…"
          maxLength={1000}
          key={query}
          defaultValue={query}
          autoFocus
        />
        <button>Search</button>
      </form>
      <Problem error={error} />
      {!query && (
        <p className="placeholder">Recall searches the whole branch, the summarized part included.</p>
      )}
      {isLoading && <p className="placeholder">Searching…</p>}
      {data?.hits.length === 0 && <p className="placeholder">Nothing on this branch matches.</p>}
      <div className="recall-hits">
        {data?.hits.map(({ entryId, role, excerpt }) => (
          <article key={entryId}>
            <p className="row muted">
              {role}
              <button className="quiet mono" title="Read the whole entry" onClick={() => openEntry(entryId)}>
                {entryId}
              </button>
            </p>
            <pre>
              {markTerms(excerpt, query).map((piece, index) =>
                index % 2 ? <mark key={index}>{piece}</mark> : piece,
              )}
            </pre>
          </article>
        ))}
      </div>
    </>
  );
}
