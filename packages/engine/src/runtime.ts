import type { Dependencies } from "@turnfold/core";
import type { Hooks } from "./hooks/hooks.ts";
import type { SessionCache } from "./log/session-cache.ts";
import type { Observer } from "./ports/observer.ts";
import type { Store } from "./ports/store.ts";
import type { Tracer } from "./ports/tracer.ts";
import type { RedactionNews } from "./redact/redaction-news.ts";
import type { TenantProfile } from "./tenant-profile.ts";
import type { UsageMeter } from "./usage/usage-meter.ts";

/** All that a command or a job needs to act for one tenant. */
export interface Runtime extends TenantProfile {
  tenant: string;
  store: Store;
  cache: SessionCache;
  redactions: RedactionNews;
  deps: Dependencies;
  hooks: Hooks;
  observe: Observer;
  tracer?: Tracer;
  meter: UsageMeter;
}
