import type { SeenJob } from "@turnfold/engine";
import type { Cluster, Redis } from "ioredis";
import { addCounters } from "./add-counters.ts";
import { append } from "./append.ts";
import { beginReplacement } from "./begin-replacement.ts";
import { claimDue } from "./claim-due.ts";
import { claimSlot } from "./claim-slot.ts";
import { countJobs } from "./count-jobs.ts";
import { erase } from "./erase.ts";
import { forgetTenant } from "./forget-tenant.ts";
import { pack } from "./pack.ts";
import { passSlot } from "./pass-slot.ts";
import { read } from "./read.ts";
import { readTail } from "./read-tail.ts";
import { replace } from "./replace.ts";
import { restoreIndex } from "./restore-index.ts";
import { storePiece } from "./store-piece.ts";
import { takeTurn } from "./take-turn.ts";

/** Each becomes a method of the client, under its name here. */
export const SCRIPTS = {
  addCounters,
  appendEvents: append,
  beginReplacement,
  claimDue,
  claimSlot,
  countJobs,
  eraseSession: erase,
  forgetTenant,
  packBatches: pack,
  passSlot,
  readEvents: read,
  readTail,
  replaceLog: replace,
  restoreIndex,
  storePiece,
  takeTurn,
};

/** What each script returns. ioredis adds a `Buffer` variant of every method, which leaves replies as bytes. */
interface Replies {
  addCounters: number[];
  appendEvents: number;
  beginReplacement: 0 | 1;
  claimDue: string[];
  claimSlot: 0 | 1;
  countJobs: [jobs: SeenJob[], pageLength: number];
  eraseSession: 0 | 1;
  forgetTenant: null;
  packBatches: number;
  passSlot: string | null;
  readEventsBuffer: [incarnation: Buffer, version: number, ...batches: Array<number | Buffer>] | null;
  readTailBuffer: [length: number, ...oldest: Array<[position: number, fill: Buffer, record: Buffer]>];
  replaceLog: 0 | 1;
  restoreIndex: null;
  storePiece: 0 | 1;
  takeTurn: number | null;
}

type Argument = string | number | Buffer;
type ScriptMethods = {
  [Name in keyof Replies]: (keyCount: number, keys: string[], values: Argument[]) => Promise<Replies[Name]>;
};

export function runScript<Name extends keyof Replies>(
  client: Redis | Cluster,
  name: Name,
  keys: string[],
  values: Argument[],
): Promise<Replies[Name]> {
  return (client as unknown as ScriptMethods)[name](keys.length, keys, values);
}
