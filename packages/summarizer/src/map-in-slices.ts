import { setImmediate, setTimeout } from "node:timers/promises";

const SLICE_MS = 10;
/** A request takes several turns of the event loop, and should not meet a long step on each. */
const PAUSE_MS = 2;

const MANY_MESSAGES = 2000;

/** For between long steps. */
export const giveWay = (): Promise<void> => setTimeout(PAUSE_MS);

/** For after a step over `messages`. */
export function letRequestsFinish(messages: readonly unknown[]): Promise<void> {
  return messages.length < MANY_MESSAGES ? setImmediate() : setTimeout(PAUSE_MS);
}

/** `Array.map` that lets other requests run, for input of any size. */
export async function mapInSlices<Input, Output>(
  inputs: readonly Input[],
  map: (input: Input, index: number) => Output,
): Promise<Output[]> {
  const outputs: Output[] = [];
  let sliceEnd = performance.now() + SLICE_MS;
  for (const input of inputs) {
    outputs.push(map(input, outputs.length));
    const overrunMs = performance.now() - sliceEnd;
    if (overrunMs < 0) continue;
    await (overrunMs < SLICE_MS ? setImmediate() : setTimeout(PAUSE_MS));
    sliceEnd = performance.now() + SLICE_MS;
  }
  return outputs;
}
