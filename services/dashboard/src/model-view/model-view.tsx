import { useInfiniteQuery } from "@tanstack/react-query";
import type { ModelViewPage } from "@turnfold/protocol";
import { type ReactElement, useMemo, useState } from "react";
import { keyOf, readView, useOpenSession } from "../session/open-session.ts";
import { useRefetchOn } from "../session/use-refetch-on.ts";
import { counted } from "../text/quantities.ts";
import { Problem } from "../ui/notice.tsx";
import { SearchForm } from "../ui/search-form.tsx";
import { useHeld } from "../ui/use-held.ts";
import { SentHits } from "./sent-hits.tsx";
import { SentList } from "./sent-list.tsx";
import "./model-view.css";

export function ModelView(): ReactElement {
  const session = useOpenSession();
  const [query, setQuery] = useState("");
  const [isScrolled, setScrolled] = useState(false);
  // A compaction may take the very message that is being read, so a reader keeps the context from before it.
  const [shown] = useHeld(
    session.status,
    (held) => isScrolled && held.compactionId !== session.status.compactionId,
  );
  const [listKey, setListKey] = useState(0);
  const { data, error, refetch, hasNextPage, isFetching, fetchNextPage } = useInfiniteQuery({
    queryKey: keyOf(session, "model-view"),
    queryFn: async ({ pageParam }) => {
      const page = { branch: shown.leafId ?? undefined, offset: pageParam };
      return { ...(await readView<ModelViewPage>(session, "model-view", page)), status: shown };
    },
    initialPageParam: 0,
    getNextPageParam: (page) => page.nextOffset,
  });
  useRefetchOn(shown.version, refetch);
  const items = useMemo(() => data?.pages.flatMap((page) => page.items) ?? [], [data]);
  const first = data?.pages[0];
  const isEarlier = shown !== session.status;

  function leaveList(): void {
    setScrolled(false);
    setListKey(listKey + 1);
  }

  return (
    <>
      <SearchForm
        name="Search the context"
        placeholder="Find in all that the model is sent…"
        query={query}
        onSearch={(typed) => {
          if (typed) leaveList();
          setQuery(typed);
        }}
      />
      {first && (
        <div className="toolbar context-heading row" data-earlier={isEarlier}>
          <span className="one-line">
            {isEarlier ? "An earlier context" : "The context as it stands"}:{" "}
            {counted(first.messageCount!, "message")}, {counted(first.status.contextTokens, "token")}.
          </span>
          {isEarlier && (
            <button className="quiet push" onClick={leaveList}>
              Show the current context
            </button>
          )}
        </div>
      )}
      <Problem error={error} />
      {query && <SentHits key={query} query={query} />}
      {!query && first && (
        <SentList
          key={listKey}
          items={items}
          branch={first.status.leafId}
          loadMore={hasNextPage && !isFetching && !error ? fetchNextPage : undefined}
          onScrolled={setScrolled}
        />
      )}
    </>
  );
}
