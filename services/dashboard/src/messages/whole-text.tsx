import { useInfiniteQuery } from "@tanstack/react-query";
import type { TextPage } from "@turnfold/protocol";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { keyOf, readView, useOpenSession } from "../session/open-session.ts";
import { counted } from "../text/quantities.ts";
import { MarkedText } from "../ui/marked-text.tsx";
import { Problem } from "../ui/notice.tsx";

const PAGE_CHARACTERS = 50_000;

export interface OpenedText {
  /** `null` for what is sent though no entry holds it. */
  entryId: string | null;
  /** Names an item of the context that ends with `branch`. Without it, the entry is read as it was stored. */
  sent?: {
    key: string;
    branch: string | null;
    edited: boolean;
    /** A place in the text that is to be in view. */
    offset?: number;
  };
  marked?: string[];
}

export function WholeText({ entryId, sent, marked }: OpenedText): ReactElement {
  const session = useOpenSession();
  const [start, setStart] = useState(Math.max(0, (sent?.offset ?? 0) - PAGE_CHARACTERS / 2));
  const { data, error, fetchNextPage, isFetching, isSuccess } = useInfiniteQuery({
    queryKey: keyOf(session, "text", entryId, sent, start),
    queryFn: ({ pageParam }): Promise<TextPage> => {
      const page = { offset: pageParam, limit: PAGE_CHARACTERS };
      return sent
        ? readView(session, "model-view/text", { ...page, key: sent.key, branch: sent.branch ?? undefined })
        : session.client.entryText(session.status.id, entryId!, { ...page, version: "stored" });
    },
    initialPageParam: start,
    getNextPageParam: (page) => page.nextOffset,
    staleTime: Infinity,
  });
  const text = useRef<HTMLDivElement>(null);
  useEffect(() => {
    text.current?.querySelector("mark")?.scrollIntoView({ block: "center" });
  }, [isSuccess]);
  const last = data?.pages.at(-1);
  return (
    <>
      <Problem error={error} />
      {start > 0 && (
        <button onClick={() => setStart(0)}>
          Show from the start ({counted(start, "character")} earlier)
        </button>
      )}
      <div ref={text}>
        {data && (
          <MarkedText text={data.pages.map((page) => page.text).join("") || "(no text)"} marked={marked} />
        )}
      </div>
      {last && last.nextOffset !== null && (
        <button disabled={isFetching} onClick={() => void fetchNextPage()}>
          Show more ({counted(last.totalCharacters - last.nextOffset, "character")} left)
        </button>
      )}
    </>
  );
}
