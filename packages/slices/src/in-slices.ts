import { setImmediate, setTimeout } from "node:timers/promises";

const SLICE_MS = 8;
/** Work this short never waits, however busy the process is. */
const SHORT_WORK_MS = 2;
const LEAST_PAUSE_MS = 2;
const MOST_PAUSE_MS = 20;

/** Work that may be paused at each `yield`. */
export type Steps<Result> = Generator<void, Result, void>;

/** The time that long work has taken in this turn of the event loop. A request's stages may follow each other in one. */
let spentMs = 0;

/**
 * A request takes several turns of the event loop, and should not meet a long step on each. So the pause is long
 * enough for it to finish, and longer when more have had to wait.
 */
export function giveWay(): Promise<void> {
  return setTimeout(Math.min(MOST_PAUSE_MS, Math.max(LEAST_PAUSE_MS, spentMs / 3)));
}

function pauseAfter(ms: number): Promise<void> | undefined {
  if (spentMs === 0) void setImmediate().then(() => (spentMs = 0));
  spentMs += ms;
  if (spentMs < SLICE_MS) return undefined;
  return spentMs < 2 * SLICE_MS ? setImmediate() : giveWay();
}

export async function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
  for (let since = performance.now(); ;) {
    const step = steps.next();
    const ms = performance.now() - since;
    if (ms >= SHORT_WORK_MS) {
      await pauseAfter(ms);
      since = performance.now();
    }
    if (step.done) return step.value;
  }
}

/** For work that is known to be short, or a process that has nothing else to do. */
export function withoutPauses<Result>(steps: Steps<Result>): Result {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

/** Does work that cannot be paused, and then gives way if it took long. */
export async function inOneStep<Result>(work: () => Result): Promise<Result> {
  const since = performance.now();
  const result = work();
  const ms = performance.now() - since;
  if (ms >= SHORT_WORK_MS) await pauseAfter(ms);
  return result;
}

/** `Array.map` that lets other requests run, for input of any size. */
export function mapInSlices<Input, Output>(
  inputs: readonly Input[],
  map: (input: Input, index: number) => Output,
): Promise<Output[]> {
  return inSlices(mapInSteps(inputs, map));
}

function* mapInSteps<Input, Output>(
  inputs: readonly Input[],
  map: (input: Input, index: number) => Output,
): Steps<Output[]> {
  const outputs: Output[] = [];
  for (const input of inputs) {
    outputs.push(map(input, outputs.length));
    yield;
  }
  return outputs;
}
