import { type ComponentProps, type SyntheticEvent, useCallback, useState } from "react";
import { useHeld } from "../ui/use-held.ts";

export interface ShownCompaction {
  entryId: string | null;
  choose: (entryId: string | null) => void;
  /** For the pane that scrolls the compaction. */
  paneProps: Pick<ComponentProps<"aside">, "ref" | "onScroll" | "onToggle">;
}

/** The newest compaction, unless the reader chose another, or was reading the last one when a newer one came. */
export function useShownCompaction(newestId: string | null): ShownCompaction {
  const [chosenId, setChosenId] = useState<string | null>(null);
  const [isReading, setReading] = useState(false);
  const [followedId, release] = useHeld(newestId, (held) => isReading && held !== null);
  const onChange = ({ currentTarget: pane }: SyntheticEvent<HTMLElement>): void =>
    setReading(pane.scrollTop > 0 || pane.querySelector(".summary-report [open]") !== null);
  const onNewPane = useCallback(() => setReading(false), []);
  return {
    entryId: chosenId ?? followedId,
    choose: (entryId) => {
      setChosenId(entryId === newestId ? null : entryId);
      release();
    },
    paneProps: { ref: onNewPane, onScroll: onChange, onToggle: onChange },
  };
}
