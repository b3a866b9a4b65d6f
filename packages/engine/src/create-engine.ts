import { hash, randomUUID } from "node:crypto";
import { countText, formatNamed, isOpenAiModel, modelFacts } from "@turnfold/formats";
import {
  type Context,
  type ContextPlan,
  messageOf,
  operatorMessageOf,
  type SessionService,
  type SyncRequest,
} from "@turnfold/protocol";
import type { RecallSource } from "@turnfold/protocol/recall-tool";
import { type Reservation, type Summarizer, writeFold } from "@turnfold/summarizer";
import { extendHistory, type Extending } from "./commands/contexts.ts";
import type { Config } from "./config.ts";
import { reserveDailyTokens } from "./daily-tokens.ts";
import { Hooks } from "./hooks/hooks.ts";
import { handleJob } from "./jobs/handle-job.ts";
import { sweep } from "./jobs/sweep.ts";
import { openSession } from "./log/open-session.ts";
import { SessionCache } from "./log/session-cache.ts";
import type { SessionReader } from "./log/session-reader.ts";
import type { Consumer, JobHandler } from "./ports/job-queue.ts";
import type { Observer } from "./ports/observer.ts";
import type { Store } from "./ports/store.ts";
import { openHandle } from "./reads/open-handle.ts";
import type { Environment } from "./resolve-endpoint.ts";
import type { Runtime } from "./runtime.ts";
import { createSessionService } from "./session-service.ts";
import { profileOf, type TenantProfile } from "./tenant-profile.ts";

const SWEEP_EVERY_MS = 1000;

export interface EngineOptions {
  store: Store;
  config?: Config;
  env?: Environment;
  hooks?: Hooks;
  observer?: Observer;
  /** Takes the place of the configured summarizers. */
  summarizer?: Summarizer;
  now?: () => number;
}

export interface Engine {
  readonly store: Store;
  sessions(tenant: string): SessionService;
  tenant(name: string): Pick<TenantProfile, "limits" | "upstreams">;
  /** As `sync`, if the session holds exactly the first `storedLength` of these messages. Otherwise it stores nothing. */
  extend(
    tenant: string,
    id: string,
    request: SyncRequest,
    options: Extending,
  ): Promise<Context | ContextPlan | undefined>;
  /** What a summary's handle opens. Throws `not_found` for any other text. */
  openHandle(tenant: string, handle: string): Promise<RecallSource>;
  /** Throws `rate_limited` if that would pass `limits.upstreamTokensPerDay`. */
  reserveUpstreamTokens(tenant: string, tokens: number): Promise<Reservation>;
  open(tenant: string, id: string): Promise<SessionReader>;
  handleJob: JobHandler;
  sweep(): Promise<void>;
  /** Runs jobs and the sweeper in this process. */
  startWork(options: { concurrency: number }): Promise<Consumer>;
}

/** 96 bits. It is stored in every log, so changing it changes the log's format. */
const digest = (text: string): string => hash("sha256", text, "base64url").slice(0, 16);

/** 48 random bits, which is short enough for a model to quote. */
const newId = (): string => randomUUID().slice(-12);

export function createEngine(options: EngineOptions): Engine {
  const { store, config = {}, env = {}, hooks = new Hooks(), observer, now = Date.now } = options;
  // An observer is told after a write. If its error reached the command, the command would be made again.
  const observe: Observer = (observation) => {
    try {
      observer?.(observation);
    } catch (error) {
      process.emitWarning(`The observer failed: ${messageOf(error)}`, "TurnfoldWarning");
    }
  };
  const cache = new SessionCache(config.contextCacheBytes);
  store.onReconnect?.(() => cache.clear());
  // Made now, so that a mistake in any section stops the start.
  profileOf(config, env);
  const profiles = new Map(
    Object.keys(config.tenants ?? {}).map((name) => [name, profileOf(config, env, name)]),
  );
  const tenants = new Map<string, { runtime: Runtime; sessions: SessionService }>();

  function tenantOf(tenant: string): { runtime: Runtime; sessions: SessionService } {
    let known = tenants.get(tenant);
    if (known) return known;
    // A summarizer learns its server's limits from what it sends, and one tenant's odd text must not mislead others'.
    const profile = profiles.get(tenant) ?? profileOf(config, env);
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
      hooks: hooks.presence,
      hasSummarizerModel: summarizer?.method === "model",
    };
    const runtime = {
      ...profile,
      summarizer,
      tenant,
      store,
      cache,
      deps,
      hooks,
      observe,
    };
    known = { runtime, sessions: createSessionService(runtime) };
    tenants.set(tenant, known);
    return known;
  }
  const runtimeOf = (tenant: string): Runtime => tenantOf(tenant).runtime;

  const engine: Engine = {
    store,
    sessions: (tenant) => tenantOf(tenant).sessions,
    tenant: runtimeOf,
    extend: (tenant, id, request, extending) => extendHistory(runtimeOf(tenant), id, request, extending),
    openHandle: (tenant, handle) => openHandle(runtimeOf(tenant), handle),
    reserveUpstreamTokens: (tenant, tokens) =>
      reserveDailyTokens(runtimeOf(tenant), "upstreamTokensPerDay", tokens),
    open: (tenant, id) => openSession(runtimeOf(tenant), id),
    handleJob: (job, signal) => handleJob(runtimeOf(job.tenant), job, signal),
    sweep: () => sweep(store, now(), runtimeOf),
    async startWork({ concurrency }) {
      const tenantConcurrency = (tenant: string): number => runtimeOf(tenant).limits.concurrentJobs;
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
        },
      };
    },
  };
  return engine;
}
