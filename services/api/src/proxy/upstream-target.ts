import type { UpstreamApi } from "@turnfold/engine";
import { TurnfoldError } from "@turnfold/protocol";
import type { FastifyRequest } from "fastify";
import type { Dispatcher } from "undici";
import { assertModelAllowed } from "./assert-model-allowed.ts";
import type { Reserve } from "./bill.ts";
import type { UpstreamCall } from "./call-upstream.ts";
import type { ModelRequest } from "./dialects/dialect.ts";
import { bringsProviderKey, upstreamHeaders } from "./forwarded-headers.ts";

const SETTINGS: Record<UpstreamApi, string> = {
  openai: "TURNFOLD_UPSTREAM_URL, or upstream.baseUrl",
  anthropic: "TURNFOLD_ANTHROPIC_URL, or upstream.anthropic.baseUrl",
};

export interface UpstreamRoute {
  api: UpstreamApi;
  /** After `/v1`. It may have the parameters `:deployment` and `:name`. */
  path: string;
  /** The caller's path has Azure's `/openai` before it. */
  isAzure: boolean;
}

export interface UpstreamTarget {
  call: UpstreamCall;
  /** The operator's or the tenant's key, for a caller that brings none. */
  lentKey: string | undefined;
  /** Set if the call counts against the tenant's budget. */
  reserve: Reserve | undefined;
}

/** Where a request goes, and on whose key. Throws if it may not go. */
export function upstreamTargetOf(
  request: FastifyRequest,
  route: UpstreamRoute,
  transport: { dispatcher: Dispatcher; signal: AbortSignal },
): UpstreamTarget {
  const { upstreams, reserveUpstreamTokens } = request.tenant;
  const upstream = upstreams[route.api];
  if (!upstream) {
    throw new TurnfoldError(
      "invalid_request",
      `The proxy has no upstream. Set ${SETTINGS[route.api]} in the config file.`,
    );
  }
  const params = request.params as Record<string, string | undefined>;
  const lentKey = bringsProviderKey(request.headers) ? undefined : upstream.apiKey;
  if (lentKey && request.body) {
    // Azure goes by the deployment, and a gateway may go by the body.
    const body = request.body as ModelRequest;
    assertModelAllowed({ ...body, model: body.model ?? params.deployment }, upstream.models);
    if (params.deployment) assertModelAllowed({ model: params.deployment }, upstream.models);
  }
  const keyHeader =
    route.api === "anthropic"
      ? "x-api-key"
      : route.isAzure || params.deployment
        ? "api-key"
        : "authorization";
  const path = route.path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name]!));
  return {
    call: {
      ...transport,
      method: request.method,
      url: upstreamUrl(upstream.baseUrl, { ...route, path }, request.url),
      headers: upstreamHeaders(request.headers, lentKey, keyHeader),
    },
    lentKey,
    reserve: lentKey && upstream.isBudgeted ? reserveUpstreamTokens : undefined,
  };
}

/** The caller's query string goes along, for Azure's `api-version`, but cannot change the operator's. */
function upstreamUrl(baseUrl: string, { api, path, isAzure }: UpstreamRoute, callerUrl: string): URL {
  const url = new URL(baseUrl);
  const base = url.pathname.replace(/\/+$/, "");
  // Anthropic's SDK takes a base URL without the version, and OpenAI's one with it.
  const root =
    api === "anthropic" ? `${base}/v1` : isAzure ? `${base.replace(/\/openai(\/v1)?$/, "")}/openai` : base;
  url.pathname = root + path;
  for (const [name, value] of new URL(callerUrl, url).searchParams) {
    if (name !== "tenant" && !new URL(baseUrl).searchParams.has(name)) url.searchParams.append(name, value);
  }
  return url;
}
