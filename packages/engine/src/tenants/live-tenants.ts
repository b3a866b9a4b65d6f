import { messageOf, type SessionService, TurnfoldError } from "@turnfold/protocol";
import type { Config } from "../config.ts";
import type { VerifyOptions } from "../keys/key-verifier.ts";
import type { Store } from "../ports/store.ts";
import type { Environment } from "../resolve-endpoint.ts";
import type { Runtime } from "../runtime.ts";
import { createSessionService } from "../session-service.ts";
import { profileOf, sectionInFile, type TenantProfile } from "../tenant-profile.ts";
import { fenceStore } from "./fence-store.ts";
import { RecordCache } from "./record-cache.ts";
import { tenantErased } from "./refusals.ts";
import { parseRecord, sectionIn, type SettingsRecord } from "./tenant-record.ts";

/** All that says what a tenant's profile is. */
export interface TenantSources {
  store: Store;
  config: Config;
  env: Environment;
  sealingKeys: readonly Buffer[];
}

export interface LiveTenant {
  runtime: Runtime;
  sessions: SessionService;
}

type CreateRuntime = (tenant: string, profile: TenantProfile, store: Store) => Runtime;

/** Each tenant as its record now has it. A record takes the place of the tenant's section in the config file. */
export class LiveTenants {
  readonly #sources: TenantSources;
  readonly #createRuntime: CreateRuntime;
  readonly #records: RecordCache;
  readonly #built = new Map<string, LiveTenant & { text: string | undefined }>();

  constructor(sources: TenantSources, createRuntime: CreateRuntime) {
    this.#sources = sources;
    this.#createRuntime = createRuntime;
    this.#records = new RecordCache(sources.store.tenants);
  }

  /** Rejects if the tenant is erased, or its record cannot be read or used. It never falls back to another profile. */
  async get(name: string, options?: VerifyOptions): Promise<LiveTenant> {
    const text = await this.#records.get(name, options);
    const built = this.#built.get(name);
    if (built && built.text === text) return built;
    this.#built.delete(name);

    const record = parseRecord(text);
    if (record && record.state !== "active") throw tenantErased(name);
    const { store, config, env } = this.#sources;
    // A summarizer learns its server's limits from what it sends, so tenants do not share even the server's.
    const profile = record
      ? storedProfile(this.#sources, name, record)
      : profileOf(config, env, sectionInFile(config, name));
    const fenced = fenceStore(store, async () => {
      const newest = await this.#records.get(name);
      if (newest !== text && (parseRecord(newest)?.erasures ?? 0) > (record?.erasures ?? 0))
        throw tenantErased(name);
    });
    const runtime = this.#createRuntime(name, profile, fenced);
    const tenant = { text, runtime, sessions: createSessionService(runtime) };
    this.#built.set(name, tenant);
    return tenant;
  }

  /** As it was at its last use in this process, for a caller that cannot wait. */
  lastKnown(name: string): LiveTenant | undefined {
    return this.#built.get(name);
  }
}

export function storedProfile(
  { config, env, sealingKeys }: TenantSources,
  name: string,
  record: SettingsRecord,
): TenantProfile {
  try {
    return profileOf(config, env, sectionIn(sealingKeys, name, record));
  } catch (cause) {
    throw new TurnfoldError("internal", `This process cannot serve the tenant ${name}. ${messageOf(cause)}`);
  }
}
