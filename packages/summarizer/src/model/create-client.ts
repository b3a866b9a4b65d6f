import { TurnfoldError } from "@turnfold/protocol";
import OpenAI from "openai";
import type { ClientOptions } from "openai";

const OPENAI_URL = "https://api.openai.com/v1";

class ExplicitClient extends OpenAI {
  constructor(options: ClientOptions) {
    super(options);
    // The SDK always reads OPENAI_CUSTOM_HEADERS, and would send those headers to every tenant's endpoint.
    this._options.defaultHeaders = options.defaultHeaders;
  }
}

/** Sets every option that the SDK would otherwise take from the environment. */
export function createClient(baseUrl: string = OPENAI_URL, apiKey?: string): OpenAI {
  const url = URL.parse(baseUrl);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new TurnfoldError(
      "invalid_request",
      "The summarizer's base URL must be an http or https URL with no user name or password in it.",
    );
  }
  return new ExplicitClient({
    baseURL: url.origin + url.pathname,
    defaultQuery: Object.fromEntries(url.searchParams),
    // The SDK insists on a key. Without one, the header is left out.
    apiKey: apiKey || "unused",
    defaultHeaders: apiKey ? undefined : { authorization: null },
    adminAPIKey: null,
    organization: null,
    project: null,
    webhookSecret: null,
    logLevel: "off",
    maxRetries: 0,
  });
}
