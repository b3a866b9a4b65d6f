import { useQuery } from "@tanstack/react-query";
import type { SentSearchResult } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { kindName } from "../messages/kind-name.ts";
import { keyOf, readView, useOpenSession } from "../session/open-session.ts";
import { useRefetchOn } from "../session/use-refetch-on.ts";
import { counted } from "../text/quantities.ts";
import { Badge } from "../ui/badge.tsx";
import { MarkedText } from "../ui/marked-text.tsx";
import { Problem } from "../ui/notice.tsx";

export function SentHits({ query }: { query: string }): ReactElement {
  const session = useOpenSession();
  const { leafId, version } = session.status;
  const { data, error, isLoading, refetch } = useQuery({
    queryKey: keyOf(session, "model-view/search", query),
    queryFn: async () => {
      const search = { q: query, branch: leafId ?? undefined };
      return { ...(await readView<SentSearchResult>(session, "model-view/search", search)), branch: leafId };
    },
    staleTime: Infinity,
  });
  useRefetchOn(version, refetch);
  const marked = [query];
  return (
    <section className="search-hits" aria-label="Matches">
      <Problem error={error} />
      {isLoading && <p className="placeholder">Searching…</p>}
      {data?.total === 0 && (
        <p className="placeholder">The model is sent no such text. Recall searches what it no longer sees.</p>
      )}
      {data?.hits.map(({ key, entryId, kind, edited, offset, excerpt }) => (
        <article key={key}>
          <p className="row wraps muted">
            {kindName(kind)}
            {edited && <Badge tone="warning">differs from the stored message</Badge>}
            <button
              className="quiet push"
              onClick={() =>
                session.openText({ entryId, marked, sent: { key, branch: data.branch, edited, offset } })
              }
            >
              Open
            </button>
          </p>
          <MarkedText text={excerpt} marked={marked} />
        </article>
      ))}
      {data && data.total > data.hits.length && (
        <p className="placeholder">And {counted(data.total - data.hits.length, "later message")}.</p>
      )}
    </section>
  );
}
