import { TurnfoldError } from "@turnfold/protocol";
import type { Destination, SummaryProvider } from "./transport.ts";

export interface DestinationOptions {
  /** On Azure, the deployment's name. */
  model: string;
  /** Default `openai`, which stands for every compatible server. */
  provider?: SummaryProvider;
  /** Default: the provider's own. Azure has none. */
  baseUrl?: string;
  apiKey?: string;
  headers?: Record<string, string>;
}

const DEFAULT_URLS: Partial<Record<SummaryProvider, string>> = {
  openai: "https://api.openai.com/v1",
  anthropic: "https://api.anthropic.com",
};

export function destinationOf(options: DestinationOptions): Destination {
  const { provider = "openai", model, apiKey, headers = {} } = options;
  const baseUrl = options.baseUrl || DEFAULT_URLS[provider];
  if (!baseUrl) throw invalid(`The summarizer's provider ${provider} needs a baseUrl.`);
  const url = URL.parse(baseUrl);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw invalid(
      "The summarizer's base URL must be an http or https URL with no user name or password in it.",
    );
  }
  if (provider === "anthropic" && !options.baseUrl && !apiKey && !options.headers) {
    throw invalid("The summarizer's provider anthropic needs an apiKey or an apiKeyEnv.");
  }
  const query = Object.fromEntries(url.searchParams);
  return { provider, baseUrl: url.origin + basePath(provider, url, model), query, apiKey, headers };
}

const invalid = (message: string): TurnfoldError => new TurnfoldError("invalid_request", message);

/** The part of the path before what the SDK appends. */
function basePath(provider: SummaryProvider, url: URL, model: string): string {
  if (provider === "openai") return url.pathname;
  const path = url.pathname.replace(/\/$/, "");
  if (provider === "anthropic") return path.replace(/\/v1(?:\/messages)?$/, "");

  const stem = path.replace(/\/chat\/completions$/, "");
  if (/\/v1$|\/deployments\//.test(stem)) return stem;
  // Azure's dated API versions name the deployment in the path, and its v1 API in the body.
  const isDated = /^\d/.test(url.searchParams.get("api-version") ?? "");
  const api = isDated ? `deployments/${encodeURIComponent(model)}` : "v1";
  return `${stem.replace(/\/openai$/, "")}/openai/${api}`;
}
