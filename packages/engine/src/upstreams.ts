import type { Config, TenantSection } from "./config.ts";
import { type Endpoint, type Environment, resolveEndpoint } from "./resolve-endpoint.ts";

/** Whose API an upstream serves. */
export type UpstreamApi = "openai" | "anthropic";

export interface Upstream {
  baseUrl: string;
  apiKey?: string;
  /** Those that may be called with `apiKey`. Default: any. */
  models?: string[];
  /** Whether calls with `apiKey` count against `limits.upstreamTokensPerDay`. */
  isBudgeted: boolean;
}

export function upstreamsOf(
  config: Config,
  env: Environment,
  section: TenantSection | undefined,
): Partial<Record<UpstreamApi, Upstream>> {
  const [own, shared] = [section?.upstream, config.upstream];
  // A tenant that was given a place for its text must not have it sent to another, in any API.
  const staysApart = Boolean(own?.baseUrl ?? own?.anthropic?.baseUrl);

  function resolve(
    ownLevel: Endpoint | undefined,
    sharedLevels: Array<Endpoint | undefined>,
  ): Upstream | undefined {
    const { baseUrl, apiKey } = resolveEndpoint(env, staysApart ? [ownLevel] : [ownLevel, ...sharedLevels]);
    if (!baseUrl) return undefined;
    // The server's bounds are on the server's key. A tenant's own key has only those in its own section.
    const hasOwnKey = Boolean(ownLevel?.apiKey || ownLevel?.apiKeyEnv);
    return {
      baseUrl,
      apiKey,
      models: own?.models ?? (hasOwnKey ? undefined : shared?.models),
      isBudgeted: !hasOwnKey || section?.limits?.upstreamTokensPerDay !== undefined,
    };
  }

  return {
    openai: resolve(own, [shared, { baseUrl: env.TURNFOLD_UPSTREAM_URL }]),
    anthropic: resolve(own?.anthropic, [shared?.anthropic, { baseUrl: env.TURNFOLD_ANTHROPIC_URL }]),
  };
}
