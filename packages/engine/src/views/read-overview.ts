import type { Identity, Overview } from "@turnfold/protocol";
import type { Engine } from "../create-engine.ts";
import { countSessions } from "../reads/list-sessions.ts";

/** Jobs and usage are the tenant's own. Only an admin learns which other tenants there are. */
export async function readOverview(
  engine: Engine,
  { tenant, admin }: Pick<Identity, "tenant" | "admin">,
): Promise<Overview> {
  const [sessions, queue, usage, tenants] = await Promise.all([
    countSessions(engine.store.log, tenant),
    engine.store.queue.stats(tenant),
    engine.sessions(tenant).usage(),
    admin ? engine.store.log.tenants() : undefined,
  ]);
  return { tenant, tenants, sessions, queue, usage };
}
