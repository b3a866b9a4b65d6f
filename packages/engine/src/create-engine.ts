import { randomUUID } from "node:crypto";
import { countText, formatNamed, type ImportedPage, isOpenAiModel, modelFacts } from "@turnfold/formats";
import {
  type Context,
  type ContextPlan,
  messageOf,
  operatorMessageOf,
  type SessionService,
  type SessionStatus,
  type SyncRequest,
} from "@turnfold/protocol";
import type { RecallSource } from "@turnfold/protocol/recall-tool";
import { type Reservation, type Summarizer, writeFold } from "@turnfold/summarizer";
import { extendHistory, type Extending } from "./commands/contexts.ts";
import { importWhole } from "./commands/import-session.ts";
import type { Config } from "./config.ts";
import { reserveDailyTokens } from "./daily-tokens.ts";
import { digest } from "./digest.ts";
import { Hooks } from "./hooks/hooks.ts";
import { inBackground } from "./in-background.ts";
import { handleJob } from "./jobs/handle-job.ts";
import { sweep } from "./jobs/sweep.ts";
import { traceJobs } from "./jobs/spans.ts";
import type { VerifyOptions } from "./keys/key-verifier.ts";
import { openSession } from "./log/open-session.ts";
import { SessionCache } from "./log/session-cache.ts";
import type { SessionReader } from "./log/session-reader.ts";
import type { Consumer, JobHandler } from "./ports/job-queue.ts";
import type { Observer } from "./ports/observer.ts";
import type { Counters, Store } from "./ports/store.ts";
import type { Tracer } from "./ports/tracer.ts";
import { openHandle } from "./reads/open-handle.ts";
import { eraseRequest, type PassedRequest } from "./redact/erase-request.ts";
import { RedactionNews } from "./redact/redaction-news.ts";
import type { Environment } from "./resolve-endpoint.ts";
import type { Runtime } from "./runtime.ts";
import { limitsOf, profileOf, sectionInFile, type TenantProfile } from "./tenant-profile.ts";
import { followingSessions } from "./tenants/following-sessions.ts";
import { LiveTenants } from "./tenants/live-tenants.ts";
import { sealingKeysOf } from "./tenants/sealing.ts";
import { createTenantAdmin, type TenantAdmin } from "./tenants/tenant-admin.ts";
import { type EndedCall, meterCall } from "./usage/meter-call.ts";
import { readUsageReport } from "./usage/read-usage-report.ts";
import { UsageMeter } from "./usage/usage-meter.ts";

const SWEEP_EVERY_MS = 1000;

export interface EngineOptions {
  store: Store;
  config?: Config;
  env?: Environment;
  hooks?: Hooks;
  observer?: Observer;
  tracer?: Tracer;
  /** Takes the place of the configured summarizers. */
  summarizer?: Summarizer;
  now?: () => number;
}

/** What one request may do for its tenant, beside the session calls. */
export interface TenantAccess extends Pick<TenantProfile, "limits" | "upstreams" | "defaultTtlSeconds"> {
  /** They take nothing more once the tenant is erased. End a group's name with `:TENANT`, so that it is erased too. */
  counters: Counters;
  /** Throws `rate_limited` if that would pass `limits.upstreamTokensPerDay`. */
  reserveUpstreamTokens: (tokens: number) => Promise<Reservation>;
  meterCall(call: EndedCall): void;
}

export interface Engine {
  readonly store: Store;
  readonly tenants: TenantAdmin;
  sessions(tenant: string): SessionService;
  /** Rejects if the tenant is erased, or if its stored settings cannot be read or used. */
  tenant(name: string, options?: VerifyOptions): Promise<TenantAccess>;
  /** As `sync`, if the session holds exactly the first `storedLength` of these messages. Otherwise it stores nothing. */
  extend(
    tenant: string,
    id: string,
    request: SyncRequest,
    options: Extending,
  ): Promise<Context | ContextPlan | undefined>;
  /** As `import`, for a file that has been read already. */
  importWhole(tenant: string, id: string, file: ImportedPage): Promise<SessionStatus>;
  /** What a summary's handle opens. Throws `not_found` for any other text. */
  openHandle(tenant: string, handle: string): Promise<RecallSource>;
  open(tenant: string, id: string): Promise<SessionReader>;
  /** The fields of a provider's request that hold a text which the session has redacted, without it. */
  eraseRequest(tenant: string, id: string, request: PassedRequest): Promise<Record<string, unknown>>;
  readonly redactions: Pick<RedactionNews, "catchUp" | "mayConcern">;
  handleJob: JobHandler;
  sweep(): Promise<void>;
  /** Stores the usage that this process has gathered. Call it before the store is closed. */
  flushUsage(): Promise<void>;
  /** Runs jobs and the sweeper in this process. */
  startWork(options: { concurrency: number }): Promise<Consumer>;
}

/** 48 random bits, which is short enough for a model to quote. */
const newId = (): string => randomUUID().slice(-12);

export function createEngine(options: EngineOptions): Engine {
  const { store, config = {}, env = {}, hooks = new Hooks(), observer, tracer, now = Date.now } = options;
  // An observer is told after a write. If its error reached the command, the command would be made again.
  const observe: Observer = (observation) => {
    try {
      observer?.(observation);
    } catch (error) {
      process.emitWarning(`The observer failed: ${messageOf(error)}`, "TurnfoldWarning");
    }
  };
  const cache = new SessionCache(config.contextCacheBytes);
  const redactions = new RedactionNews(store.counters, cache);
  store.onReconnect?.(() => cache.clear());
  // Made now, so that a mistake in any section stops the start.
  for (const section of [undefined, ...Object.values(config.tenants ?? {})]) profileOf(config, env, section);
  const sources = { store, config, env, sealingKeys: sealingKeysOf(env) };
  const meter = new UsageMeter();

  const tenants = new LiveTenants(sources, (tenant, profile, fencedStore) => {
    const summarizer = options.summarizer ?? profile.summarizer;
    const deps = {
      now,
      newId,
      digest,
      countText,
      writeFold,
      formatNamed,
      modelFacts,
      isOpenAiModel,
      settings: profile.settings,
      defaultTtlSeconds: profile.defaultTtlSeconds,
      hooks: hooks.presence,
      hasSummarizerModel: summarizer?.method === "model",
    };
    return {
      ...profile,
      summarizer,
      tenant,
      store: fencedStore,
      cache,
      redactions,
      deps,
      hooks,
      observe,
      tracer,
      meter,
    };
  });
  const runtimeOf = async (tenant: string): Promise<Runtime> => (await tenants.get(tenant)).runtime;
  const services = new Map<string, SessionService>();

  function sessionsOf(tenant: string): SessionService {
    const service = services.get(tenant) ?? {
      ...followingSessions(async () => (await tenants.get(tenant)).sessions),
      usage: (query) => readUsageReport({ tenant, store, meter, deps: { now } }, query),
    };
    services.set(tenant, service);
    return service;
  }

  function tenantConcurrency(tenant: string): number {
    const known = tenants.lastKnown(tenant)?.runtime;
    return (known?.limits ?? limitsOf(config, sectionInFile(config, tenant))).concurrentJobs;
  }

  const engine: Engine = {
    store,
    tenants: createTenantAdmin(sources, cache),
    sessions: sessionsOf,
    async tenant(name, how) {
      const { runtime } = await tenants.get(name, how);
      return {
        limits: runtime.limits,
        upstreams: runtime.upstreams,
        defaultTtlSeconds: runtime.defaultTtlSeconds,
        counters: runtime.store.counters,
        reserveUpstreamTokens: (tokens) => reserveDailyTokens(runtime, "upstreamTokensPerDay", tokens),
        meterCall: (call) => void inBackground(runtime, "counting usage", meterCall(runtime, call)),
      };
    },
    extend: async (tenant, id, request, extending) =>
      extendHistory(await runtimeOf(tenant), id, request, extending),
    importWhole: async (tenant, id, file) => importWhole(await runtimeOf(tenant), id, file),
    openHandle: async (tenant, handle) => openHandle(await runtimeOf(tenant), handle),
    open: async (tenant, id) => openSession(await runtimeOf(tenant), id),
    eraseRequest: async (tenant, id, request) => eraseRequest(await runtimeOf(tenant), id, request),
    redactions,
    handleJob: traceJobs(tracer, (job, signal) => handleJob(runtimeOf, observe, job, signal)),
    sweep: () => sweep(store, now(), runtimeOf, observe),
    flushUsage: () => meter.flush(),
    async startWork({ concurrency }) {
      // The queue asks for a tenant's limit before it hands over a job. One that cannot be served fails in its jobs.
      await Promise.allSettled((await store.tenants.list()).map(({ name }) => tenants.get(name)));
      const consumer = await store.queue.consume(engine.handleJob, {
        concurrency,
        spareSlots: Math.ceil(concurrency / 2),
        tenantConcurrency,
      });
      let sweeping: Promise<void> | undefined;
      const timer = setInterval(() => {
        sweeping ??= engine
          .sweep()
          .catch((error: unknown) =>
            observe({ type: "background_error", during: "sweeping", errorMessage: operatorMessageOf(error) }),
          )
          .finally(() => (sweeping = undefined));
      }, SWEEP_EVERY_MS).unref();
      return {
        async close(drainMs) {
          clearInterval(timer);
          await Promise.all([sweeping, consumer.close(drainMs)]);
          await meter.flush();
        },
      };
    },
  };
  return engine;
}
