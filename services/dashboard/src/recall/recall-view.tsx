import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { keyOf, useOpenSession } from "../session/open-session.ts";
import { useRefetchOn } from "../session/use-refetch-on.ts";
import { Problem } from "../ui/notice.tsx";
import { SearchForm } from "../ui/search-form.tsx";
import { RecallHit } from "./recall-hit.tsx";

const MAX_HITS = 30;
const WORD = /[\p{L}\p{N}_]{2,}/gu;

interface RecallViewProps {
  query: string;
  onSearch: (query: string) => void;
}

export function RecallView({ query, onSearch }: RecallViewProps): ReactElement {
  return (
    <>
      <SearchForm
        name="Recall"
        placeholder="A name, a path, an error…"
        query={query}
        hasFocus
        onSearch={onSearch}
      />
      {query ? (
        <RecallHits key={query} query={query} />
      ) : (
        <p className="placeholder">Recall searches the whole branch, the summarized part included.</p>
      )}
    </>
  );
}

function RecallHits({ query }: { query: string }): ReactElement {
  const session = useOpenSession();
  const { client, status } = session;
  const { data, error, isLoading, refetch } = useQuery({
    queryKey: keyOf(session, "recall", query),
    queryFn: () => client.recall(status.id, { q: query, limit: MAX_HITS }),
    // A search reads the whole branch, so it runs again only when that has changed.
    staleTime: Infinity,
  });
  useRefetchOn(status.leafId, refetch);
  const marked = query.match(WORD) ?? [];
  return (
    <>
      <Problem error={error} />
      {isLoading && <p className="placeholder">Searching…</p>}
      {data?.hits.length === 0 && <p className="placeholder">Nothing on this branch matches.</p>}
      <div className="search-hits">
        {data?.hits.map((hit) => (
          <RecallHit key={hit.entryId} hit={hit} marked={marked} />
        ))}
      </div>
    </>
  );
}
