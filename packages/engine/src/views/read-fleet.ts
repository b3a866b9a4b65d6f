import { setImmediate } from "node:timers/promises";
import type { FleetPage, FleetQuery } from "@turnfold/protocol";
import { NO_JOBS } from "../jobs/tally-jobs.ts";
import type { Store } from "../ports/store.ts";
import { countSessions } from "../reads/list-sessions.ts";

/** A page ends with the tenant that brings it to either. */
const PAGE_TENANTS = 200;
const PAGE_SESSIONS = 20_000;

/** What is wrong in each tenant. For admins only. */
export async function readFleet({ log, queue }: Store, { cursor = "" }: FleetQuery): Promise<FleetPage> {
  const [{ byTenant, ...totals }, names] = await Promise.all([queue.stats(), log.tenants()]);
  const tenants: FleetPage["tenants"] = [];
  let counted = 0;
  for (const tenant of names.filter((name) => name > cursor).sort()) {
    if (tenants.length === PAGE_TENANTS || counted >= PAGE_SESSIONS)
      return { queue: totals, tenants, nextCursor: tenants.at(-1)!.tenant };
    const sessions = await countSessions(log, tenant);
    tenants.push({ tenant, sessions, jobs: byTenant.get(tenant) ?? NO_JOBS });
    counted += sessions.counted;
    await setImmediate();
  }
  return { queue: totals, tenants, nextCursor: null };
}
