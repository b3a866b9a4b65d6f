import { inBackground } from "../in-background.ts";
import type { Runtime } from "../runtime.ts";

const LEASE_MS = 6000;

const groupOf = (attemptName: string): string => `lease:${attemptName}`;

/** A lease tells a second delivery whether a started attempt is still alive. It guards no write: the fence does. */
export async function isLeased({ store }: Runtime, attemptName: string): Promise<boolean> {
  return (await store.counters.read(groupOf(attemptName))).beats !== undefined;
}

export async function renewLease({ store }: Runtime, attemptName: string): Promise<void> {
  await store.counters.add(groupOf(attemptName), { beats: 1 }, LEASE_MS);
}

export async function whileLeased(
  runtime: Runtime,
  attemptName: string,
  work: () => Promise<void>,
): Promise<void> {
  const timer = setInterval(
    () => void inBackground(runtime, "renewing a lease", renewLease(runtime, attemptName)),
    LEASE_MS / 4,
  );
  try {
    await work();
  } finally {
    clearInterval(timer);
    await inBackground(runtime, "ending a lease", runtime.store.counters.clear(groupOf(attemptName)));
  }
}
