import { classifyProviderError, countText, knownWindow } from "@turnfold/formats";
import { type Settings, TurnfoldError } from "@turnfold/protocol";
import { createModelSummarizer, type Summarizer } from "@turnfold/summarizer";
import { type Config, DEFAULT_LIMITS, type Limits, type TenantSection } from "./config.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** What the configuration and the environment say about one tenant. */
export interface TenantProfile {
  /** Strongest first. */
  settings: Settings[];
  limits: Limits;
  /** `models` are those that may be called with `apiKey`. Default: any. */
  upstream?: { baseUrl: string; apiKey?: string; models?: string[] };
  /** Absent when no model is named. */
  summarizer: Summarizer | undefined;
}

type Endpoint = NonNullable<TenantSection["upstream"]>;
type SummarizerSection = NonNullable<TenantSection["summarizer"]>;

/** With no section of its own, a tenant has the server's profile. */
export function profileOf(config: Config, env: Environment, name?: string): TenantProfile {
  const section = name === undefined ? undefined : config.tenants?.[name];
  const upstream = resolveEndpoint(env, [
    section?.upstream,
    config.upstream,
    { baseUrl: env.TURNFOLD_UPSTREAM_URL },
  ]);
  // The server's bounds are on the server's key. A tenant's own key has only those in its own section.
  const hasOwnKey = Boolean(section?.upstream?.apiKey || section?.upstream?.apiKeyEnv);
  const models = section?.upstream?.models ?? (hasOwnKey ? undefined : config.upstream?.models);
  return {
    settings: [section?.settings, section, config.settings, config].filter((level) => level !== undefined),
    limits: {
      ...DEFAULT_LIMITS,
      ...config.limits,
      ...(hasOwnKey && { upstreamTokensPerDay: Infinity }),
      ...section?.limits,
    },
    upstream: upstream.baseUrl ? { baseUrl: upstream.baseUrl, apiKey: upstream.apiKey, models } : undefined,
    summarizer: summarizerOf(config, env, section),
  };
}

/** A key is never sent to a URL that a stronger level names, since it was not given for that URL. */
function resolveEndpoint(
  env: Environment,
  levels: Array<Endpoint | undefined>,
): { baseUrl?: string; apiKey?: string } {
  let apiKey: string | undefined;
  for (const level of levels) {
    if (level?.apiKeyEnv && !env[level.apiKeyEnv]) {
      throw new TurnfoldError(
        "invalid_request",
        `apiKeyEnv: the environment variable ${level.apiKeyEnv} is not set`,
      );
    }
    apiKey ||= level?.apiKey ?? (level?.apiKeyEnv && env[level.apiKeyEnv]);
    if (!level?.baseUrl) continue;
    if (!/^https?:$/.test(URL.parse(level.baseUrl)?.protocol ?? "")) {
      throw new TurnfoldError(
        "invalid_request",
        "OPENAI_BASE_URL and TURNFOLD_UPSTREAM_URL must be http or https URLs",
      );
    }
    return { baseUrl: level.baseUrl, apiKey: apiKey || undefined };
  }
  return { apiKey: apiKey || undefined };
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
