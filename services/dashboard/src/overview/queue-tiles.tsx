import type { Overview } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { counted, exactNumber } from "../text/quantities.ts";
import { duration } from "../text/times.ts";
import { Tile } from "../ui/tiles.tsx";

export function QueueTiles({ queue }: Pick<Overview, "queue">): ReactElement {
  const { waiting, oldestWaitingMs, delayed, stalled, active, workers } = queue;
  return (
    <>
      <Tile
        name="Queued jobs"
        value={exactNumber(waiting)}
        note={waiting > 0 ? `oldest ${duration(oldestWaitingMs)}` : `${exactNumber(delayed)} delayed`}
      />
      <Tile
        name="Stalled jobs"
        value={exactNumber(stalled)}
        note="lost their worker"
        tone={stalled > 0 && "danger"}
      />
      <Tile
        name="Workers"
        value={exactNumber(workers)}
        note={workers > 0 ? `${counted(active, "job")} running` : "no job can run"}
        tone={workers === 0 && "danger"}
      />
    </>
  );
}
