import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 10;

/** Awaited between steps of long work: lets the event loop run when a slice is used up, and stops on abort. */
export type Pace = () => Promise<void>;

export function createPace(signal?: AbortSignal): Pace {
  let sliceEnd = performance.now() + SLICE_MS;
  return async () => {
    if (performance.now() < sliceEnd) return;
    await nextTurn();
    signal?.throwIfAborted();
    sliceEnd = performance.now() + SLICE_MS;
  };
}
