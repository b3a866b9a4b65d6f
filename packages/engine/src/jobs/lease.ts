import { inBackground } from "../in-background.ts";
import type { Runtime } from "../runtime.ts";

const LEASE_MS = 6000;

export const LEASE_PREFIX = "lease:";

const groupOf = ({ tenant }: Runtime, attemptName: string): string =>
  `${LEASE_PREFIX}${attemptName}:${tenant}`;

/** A lease tells a second delivery whether a started attempt is still alive. It guards no write: the fence does. */
export async function isLeased(runtime: Runtime, attemptName: string): Promise<boolean> {
  return (await runtime.store.counters.read(groupOf(runtime, attemptName))).beats !== undefined;
}

export async function renewLease(runtime: Runtime, attemptName: string): Promise<void> {
  await runtime.store.counters.add(groupOf(runtime, attemptName), { beats: 1 }, LEASE_MS);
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
    await inBackground(
      runtime,
      "ending a lease",
      runtime.store.counters.clear(groupOf(runtime, attemptName)),
    );
  }
}
