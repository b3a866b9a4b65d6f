import { type TenantBody, type TenantList, TurnfoldError } from "@turnfold/protocol";
import { DEFAULT_TENANT } from "../config.ts";
import type { SessionCache } from "../log/session-cache.ts";
import { parseTenantSection } from "../parse-config.ts";
import { profileOf, sectionInFile } from "../tenant-profile.ts";
import { eraseTenant } from "./erase-tenant.ts";
import { listTenants } from "./list-tenants.ts";
import type { TenantSources } from "./live-tenants.ts";
import { untilAllFollow } from "./record-cache.ts";
import { noSuchTenant } from "./refusals.ts";
import { assertStorable, hideSecrets, restoreSecrets } from "./section-secrets.ts";
import { parseRecord, recordOf, sectionIn, type TenantRecord } from "./tenant-record.ts";

/** No answer holds a provider key or a header's value. */
export interface TenantAdmin {
  list(): Promise<TenantList>;
  get(name: string): Promise<TenantBody>;
  /** Resolves once every process follows it. */
  put(name: string, body: unknown): Promise<TenantBody>;
  erase(name: string): Promise<void>;
}

export function createTenantAdmin(sources: TenantSources, cache: SessionCache): TenantAdmin {
  const { store, config, env, sealingKeys } = sources;
  const read = async (name: string): Promise<TenantRecord | undefined> =>
    parseRecord(await store.tenants.get(name));

  async function assertListed(name: string): Promise<void> {
    if (!(await listTenants(sources)).tenants.some((tenant) => tenant.name === name)) throw noSuchTenant();
  }

  return {
    list: () => listTenants(sources),

    async get(name) {
      const record = await read(name);
      if (record?.state === "active") return record.section;
      if (record) throw noSuchTenant();
      await assertListed(name);
      return hideSecrets(sectionInFile(config, name) ?? {});
    },

    async put(name, body) {
      const given = parseTenantSection(body);
      assertStorable(given);
      const old = await read(name);
      if (old?.state === "erasing")
        throw new TurnfoldError(
          "busy",
          "The tenant is being erased. If that was cut short, repeat the DELETE.",
        );
      const section = restoreSecrets(given, () => {
        if (!old) return sectionInFile(config, name) ?? {};
        return old.state === "active" ? sectionIn(sealingKeys, name, old) : {};
      });
      // A section that would stop a server's start is refused here.
      profileOf(config, env, section);
      const record = recordOf(sealingKeys, name, section, old?.erasures ?? 0);
      await store.tenants.put(name, JSON.stringify(record));
      await untilAllFollow();
      return record.section;
    },

    async erase(name) {
      if (name === DEFAULT_TENANT) {
        throw new TurnfoldError(
          "invalid_request",
          `"${DEFAULT_TENANT}" cannot be erased, since admin keys act on it. Delete its sessions instead.`,
        );
      }
      const record = await read(name);
      if (!record) await assertListed(name);
      await eraseTenant(store, cache, name, record);
    },
  };
}
