import type { Counters, Store } from "../ports/store.ts";
import type { SessionLog } from "../ports/session-log.ts";
import { isErased } from "./refusals.ts";

/**
 * The store as one tenant's work sees it: once the tenant is erased, it takes no new session and no count. An upload
 * or a model call can outlast an erasure by minutes. Appends to older sessions need no check, since those are gone.
 */
export function fenceStore(store: Store, assertNotErased: () => Promise<void>): Store {
  const add: Counters["add"] = async (...args) => {
    await assertNotErased();
    return store.counters.add(...args);
  };
  const append: SessionLog["append"] = async (session, write) => {
    if (write.expectedVersion > 0) return store.log.append(session, write);
    await assertNotErased();
    const isStored = await store.log.append(session, write);
    // A large write may end after the erasure has listed the sessions. By then the tenant's record says so.
    await assertNotErased().catch(async (error: unknown) => {
      if (isErased(error)) {
        await store.log.delete(session);
        await store.log.forgetTenant(session.tenant);
      }
      throw error;
    });
    return isStored;
  };
  return withMembers(store, {
    counters: withMembers(store.counters, { add }),
    log: withMembers(store.log, { append }),
  });
}

const withMembers = <Base extends object>(base: Base, members: Partial<Base>): Base =>
  Object.assign(Object.create(base) as Base, members);
