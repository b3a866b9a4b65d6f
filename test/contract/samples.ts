import type { Job, LogWrite, SessionRef } from "@turnfold/engine";
import { expect } from "vitest";

export const session = (id = "chat", tenant = "acme", incarnation = "first"): SessionRef => ({
  tenant,
  id,
  incarnation,
});

export function write(expectedVersion: number, events: string[], rest: Partial<LogWrite> = {}): LogWrite {
  return { expectedVersion, events, index: [], row: "row", dueAt: null, activeAt: 0, ...rest };
}

export function job(jobId: string, rest: Partial<Job> = {}): Job {
  return { ...session(), jobId, kind: "summary", urgent: false, ...rest };
}

export const times = <Item>(length: number, make: (i: number) => Item): Item[] =>
  Array.from({ length }, (_, i) => make(i));

export const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: 30_000, interval: 20 });

export const UNAVAILABLE = { code: "store_unavailable" };
