/** A new process that opens one session and reads its context, as Turnfold or as Pi. */
import { childInput } from "../harness/child.ts";
import { median, timed } from "../harness/measure.ts";

export interface ProbeInput {
  reader: "Turnfold" | "Pi";
  id: string;
  file: string;
  folder: string;
  contextWindow: number;
  /** How long it reads on after the first read. The first half is its warm-up. */
  readForMs: number;
}

export interface ProbeResult {
  firstMs: number;
  warmMs: number;
  messages: number;
}

type Read = () => { messages: unknown[] } | Promise<{ messages: unknown[] }>;

/** Loads one side's code alone, before the clock starts. */
async function loadOpener({
  reader,
  id,
  file,
  folder,
  contextWindow,
}: ProbeInput): Promise<() => Read | Promise<Read>> {
  if (reader === "Turnfold") {
    const { openTurnfold } = await import("@turnfold/embedded");
    return async () => {
      const turnfold = await openTurnfold({ dataDir: folder, env: {} });
      return () => turnfold.context(id);
    };
  }
  const { SessionManager } = await import("@earendil-works/pi-coding-agent");
  const { readContextAsPi } = await import("../harness/pi-internals.ts");
  return () => {
    const manager = SessionManager.open(file);
    return () => readContextAsPi(manager, contextWindow);
  };
}

const input = childInput<ProbeInput>();
const open = await loadOpener(input);
const opening = await timed(open);
const read = opening.result;
const first = await timed(read);

const later: number[] = [];
const end = performance.now() + input.readForMs;
do later.push((await timed(read)).ms);
while (performance.now() < end);

const result: ProbeResult = {
  firstMs: opening.ms + first.ms,
  warmMs: median(later.slice(later.length / 2)),
  messages: first.result.messages.length,
};
console.log(JSON.stringify(result));
