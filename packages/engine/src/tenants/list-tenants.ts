import { messageOf, type TenantList } from "@turnfold/protocol";
import { mapInSlices } from "@turnfold/slices";
import { DEFAULT_TENANT } from "../config.ts";
import { sectionInFile } from "../tenant-profile.ts";
import { storedProfile, type TenantSources } from "./live-tenants.ts";
import { unseal } from "./sealing.ts";
import { parseRecord, type SettingsRecord } from "./tenant-record.ts";

type Listed = TenantList["tenants"][number];

/** Every tenant that has a record, a section in the config file, a key or a session. */
export async function listTenants(sources: TenantSources): Promise<TenantList> {
  const { store, config } = sources;
  const [stored, keys, withSessions] = await Promise.all([
    store.tenants.list(),
    store.keys.list(),
    store.log.tenants(),
  ]);
  const records = new Map(stored.map(({ name, record }) => [name, parseRecord(record)!]));
  const keysByTenant = Map.groupBy(keys, ({ tenant }) => tenant ?? "");
  keysByTenant.delete("");
  const inFile = Object.keys(config.tenants ?? {});
  const names = new Set([
    DEFAULT_TENANT,
    ...records.keys(),
    ...inFile,
    ...keysByTenant.keys(),
    ...withSessions,
  ]);

  const listed = [...names].filter((name) => records.get(name)?.state !== "erased").sort();
  const tenants = await mapInSlices(listed, (name): Listed => {
    const record = records.get(name);
    return {
      name,
      source: record ? "store" : sectionInFile(config, name) ? "config" : "server",
      state: record?.state === "erasing" ? "erasing" : "active",
      usesOldSecret: false,
      activeKeys: keysByTenant.get(name)?.filter(({ revokedAt }) => revokedAt === undefined).length ?? 0,
      ...(record?.state === "active" && healthOf(sources, name, record)),
    };
  });
  return { tenants };
}

function healthOf(sources: TenantSources, name: string, record: SettingsRecord): Partial<Listed> {
  try {
    storedProfile(sources, name, record);
  } catch (error) {
    return { state: "unusable", problem: messageOf(error) };
  }
  const { sealed } = record;
  return { usesOldSecret: sealed !== undefined && !unseal(sources.sealingKeys.slice(0, 1), sealed, name) };
}
