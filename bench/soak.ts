import { execFile } from "node:child_process";
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { request } from "undici";
import { deployHttp, newFolder } from "./harness/deploy.ts";
import { inParallel, median, percentile, sum, timed } from "./harness/measure.ts";
import type { RunOptions } from "./harness/options.ts";
import { formatNumber, report } from "./harness/report.ts";
import { startStandInProcess } from "./harness/stand-in-process.ts";
import { assistantMessage, syntheticTurn, userMessage } from "./inputs/synthetic-session.ts";
import { TextSource } from "./inputs/synthetic-text.ts";

const TURNS_PER_SECOND = 100;
const CONTEXT_WINDOW = 16_000;
const MOST_SEEDED_TURNS = 4;
const SAMPLE_MS = 1000;

export async function run({ scratch, quick, minutes }: RunOptions): Promise<void> {
  const [sessionCount, subscriberCount] = quick ? [300, 30] : [10_000, 1000];
  await using standIn = await startStandInProcess({ summaryDelayMs: 1000, summaryTokens: 400 });
  await using deployment = await deployHttp("HTTP on Redis", {
    folder: newFolder(scratch),
    summarizerUrl: standIn.url,
  });
  const { sessions, api } = deployment;
  const atStart = { name: "at its start", value: await residentMegabytes(api.pid) };

  await inParallel(sessionCount, 16, async (index) => {
    const turns = Array.from({ length: 1 + (index % MOST_SEEDED_TURNS) }, (_, turn) =>
      syntheticTurn(`${index}-${turn}`),
    );
    await sessions.configure(String(index), { contextWindow: CONTEXT_WINDOW });
    await sessions.append(String(index), { format: "pi", messages: turns.flat() });
  });
  const subscribers: Subscriber[] = [];
  const finished = new AbortController();
  setMaxListeners(subscriberCount, finished.signal);
  await inParallel(subscriberCount, 16, async (index) => {
    subscribers.push(await subscribe(`${api.url}/v1/sessions/${index}/events`, finished.signal));
  });

  const startedAt = performance.now();
  const endsAt = startedAt + minutes * 60_000;
  const text = new TextSource("soak");
  const turnMs: number[] = [];
  const load = inParallel(Math.floor(minutes * 60 * TURNS_PER_SECOND), 128, async (turn) => {
    if (performance.now() > endsAt) return;
    await sleep(Math.max(0, startedAt + (turn * 1000) / TURNS_PER_SECOND - performance.now()));
    const id = String(turn % sessionCount);
    const messages = [userMessage(text.listing(text.skewed(40, 1200))), assistantMessage(text.prose(100))];
    const { ms } = await timed(() =>
      sessions.append(id, { format: "pi", messages }).then(() => sessions.context(id)),
    );
    turnMs.push(ms);
  });
  const [samples] = await Promise.all([sampleMemory(api.pid, endsAt), load]);
  const served = subscribers.filter(({ open, events }) => open && events > 0).length;
  finished.abort();

  const third = (index: number): number =>
    median(samples.slice((index * samples.length) / 3, ((index + 1) * samples.length) / 3));
  const { compactions, degraded } = await sessions.usage();
  report(
    [
      `${formatNumber(sessionCount)} synthetic sessions with a ${CONTEXT_WINDOW / 1000}k window and ${formatNumber(subscriberCount)} SSE subscribers, on Redis, for ${minutes} minutes.`,
      `The sessions take turns at an append and a context read: median ${formatNumber(median(turnMs))} ms, p99 ${formatNumber(percentile(turnMs, 99))} ms.`,
      `${formatNumber(compactions)} compactions, ${degraded} of them degraded, and ${formatNumber(sum(subscribers.map(({ events }) => events)))} events delivered. Memory is the API's resident set.`,
    ],
    [
      {
        what: "peak memory",
        value: Math.max(...samples),
        unit: "MB",
        beside: atStart,
        target: { of: "value", atMost: 512 },
      },
      {
        what: "median memory, last third",
        value: third(2),
        unit: "MB",
        beside: { name: "middle third", value: third(1) },
        target: { of: "ratio", atMost: 1.05 },
      },
      {
        what: "subscribers served to the end",
        value: (100 * served) / subscriberCount,
        unit: "%",
        target: { of: "value", atLeast: 100 },
      },
      {
        what: "turns",
        value: turnMs.length / (minutes * 60),
        unit: "/s",
        beside: { name: "offered", value: TURNS_PER_SECOND },
      },
    ],
  );
}

interface Subscriber {
  open: boolean;
  events: number;
}

/** A bare connection, since the client would hide a dropped one by resuming. */
async function subscribe(url: string, signal: AbortSignal): Promise<Subscriber> {
  const { body } = await request(url, { signal });
  const subscriber = { open: true, events: 0 };
  const closed = (): void => void (subscriber.open = false);
  body.on("data", (chunk) => (subscriber.events += String(chunk).split("data:").length - 1));
  body.on("close", closed).on("error", closed);
  return subscriber;
}

async function sampleMemory(pid: number, endsAt: number): Promise<number[]> {
  const samples: number[] = [];
  while (performance.now() < endsAt) {
    samples.push(await residentMegabytes(pid));
    await sleep(SAMPLE_MS);
  }
  return samples;
}

async function residentMegabytes(pid: number): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", String(pid)]);
  return (Number(stdout) * 1024) / 1e6;
}
