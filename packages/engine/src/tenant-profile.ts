import { classifyProviderError, countText, knownWindow } from "@turnfold/formats";
import { type Settings, TurnfoldError } from "@turnfold/protocol";
import { createModelSummarizer, type Summarizer } from "@turnfold/summarizer";
import { type Config, DEFAULT_LIMITS, type Limits, type TenantSection } from "./config.ts";
import { type Environment, resolveEndpoint } from "./resolve-endpoint.ts";
import { type Upstream, type UpstreamApi, upstreamsOf } from "./upstreams.ts";

/** What the configuration and the environment say about one tenant. */
export interface TenantProfile {
  /** Strongest first. */
  settings: Settings[];
  limits: Limits;
  upstreams: Partial<Record<UpstreamApi, Upstream>>;
  /** Absent when no model is named. */
  summarizer: Summarizer | undefined;
  /** Those that the configuration gives for its model, strongest first. */
  summarizerPrices: Array<Settings["prices"]>;
  defaultTtlSeconds: number | undefined;
}

type SummarizerSection = NonNullable<TenantSection["summarizer"]>;

export const sectionInFile = ({ tenants = {} }: Config, name: string): TenantSection | undefined =>
  Object.hasOwn(tenants, name) ? tenants[name] : undefined;

export const limitsOf = (config: Config, section: TenantSection | undefined): Limits => ({
  ...DEFAULT_LIMITS,
  ...config.limits,
  ...section?.limits,
});

/** With no section of its own, a tenant has the server's profile. */
export function profileOf(config: Config, env: Environment, section?: TenantSection): TenantProfile {
  return {
    settings: [section?.settings, section, config.settings, config].filter((level) => level !== undefined),
    limits: limitsOf(config, section),
    upstreams: upstreamsOf(config, env, section),
    summarizer: summarizerOf(config, env, section),
    // The server's are for the server's model.
    summarizerPrices: [
      section?.summarizer?.prices,
      section?.summarizer?.model ? undefined : config.summarizer?.prices,
    ],
    defaultTtlSeconds: (section?.ttlSeconds === undefined ? config : section).ttlSeconds ?? undefined,
  };
}

function summarizerOf(
  config: Config,
  env: Environment,
  section: TenantSection | undefined,
): Summarizer | undefined {
  const fromEnv: SummarizerSection = {
    model: env.TURNFOLD_SUMMARY_MODEL || undefined,
    contextWindow: windowFrom(env),
    baseUrl: env.OPENAI_BASE_URL,
    apiKey: env.OPENAI_API_KEY,
  };
  const levels = [section?.summarizer, config.summarizer, fromEnv];
  const naming = levels.findIndex((level) => level?.model !== undefined);
  const model = levels[naming]?.model;
  if (!model) return undefined;
  const contextWindow = levels.slice(0, naming + 1).find((level) => level?.contextWindow)?.contextWindow;
  const sharing = levelsOfOneEndpoint(levels.filter((level) => level !== undefined));
  return createModelSummarizer({
    model,
    ...resolveEndpoint(env, sharing),
    provider: sharing.find((level) => level.provider)?.provider,
    headers: sharing.find((level) => level.headers)?.headers,
    body: sharing.find((level) => level.body)?.body,
    contextWindow:
      contextWindow ??
      (levels[naming] === config.summarizer ? fromEnv.contextWindow : undefined) ??
      knownWindow(model),
    countText,
    classifyError: classifyProviderError,
  });
}

/** The strongest levels, down to one that names a URL or changes the provider. The rest describe another endpoint. */
function levelsOfOneEndpoint(levels: SummarizerSection[]): SummarizerSection[] {
  const [strongest, ...weaker] = levels;
  if (!strongest) return [];
  const inherited = levelsOfOneEndpoint(weaker);
  const provider = inherited.find((level) => level.provider)?.provider ?? "openai";
  const startsAfresh = strongest.baseUrl || (strongest.provider ?? provider) !== provider;
  return startsAfresh ? [strongest] : [strongest, ...inherited];
}

function windowFrom(env: Environment): number | undefined {
  if (!env.TURNFOLD_SUMMARY_WINDOW) return undefined;
  const tokens = Number(env.TURNFOLD_SUMMARY_WINDOW);
  if (Number.isInteger(tokens) && tokens >= 1000) return tokens;
  throw new TurnfoldError(
    "invalid_request",
    "TURNFOLD_SUMMARY_WINDOW must be a whole number of tokens, 1000 or more",
  );
}
