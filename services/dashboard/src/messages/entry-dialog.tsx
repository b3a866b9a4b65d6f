import { useInfiniteQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { keyOf, useOpenSession } from "../session/open-session.ts";
import { counted } from "../text/quantities.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Problem } from "../ui/notice.tsx";

const PAGE_CHARACTERS = 50_000;

export function EntryDialog({ entryId, onClose }: { entryId: string; onClose: () => void }): ReactElement {
  const session = useOpenSession();
  const { data, error, fetchNextPage, isFetching } = useInfiniteQuery({
    queryKey: keyOf(session, "entry-text", entryId),
    queryFn: ({ pageParam }) =>
      session.client.entryText(session.status.id, entryId, {
        offset: pageParam,
        limit: PAGE_CHARACTERS,
        version: "stored",
      }),
    initialPageParam: 0,
    getNextPageParam: (page) => page.nextOffset,
    staleTime: Infinity,
  });
  const last = data?.pages.at(-1);
  return (
    <Dialog title={`Entry ${entryId}`} onClose={onClose}>
      <Problem error={error} />
      {data && <pre>{data.pages.map((page) => page.text).join("") || "(no text)"}</pre>}
      {last && last.nextOffset !== null && (
        <button disabled={isFetching} onClick={() => void fetchNextPage()}>
          Show more ({counted(last.totalCharacters - last.nextOffset, "character")} left)
        </button>
      )}
    </Dialog>
  );
}
