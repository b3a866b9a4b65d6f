import { TurnfoldError } from "@turnfold/protocol";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Endpoint {
  baseUrl?: string;
  apiKey?: string;
  apiKeyEnv?: string;
}

/** A key is never sent to a URL that a stronger level names, since it was not given for that URL. */
export function resolveEndpoint(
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
        "OPENAI_BASE_URL, TURNFOLD_UPSTREAM_URL and TURNFOLD_ANTHROPIC_URL must be http or https URLs",
      );
    }
    return { baseUrl: level.baseUrl, apiKey: apiKey || undefined };
  }
  return { apiKey: apiKey || undefined };
}
