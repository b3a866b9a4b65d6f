import { HIDDEN_SECRET, TurnfoldError } from "@turnfold/protocol";
import type { TenantSection } from "../config.ts";
import type { Endpoint } from "../resolve-endpoint.ts";

/** An admin could otherwise have any variable of the server's, such as its secret, sent to a URL of their own. */
const TENANT_KEY_VARIABLES = "TURNFOLD_TENANT_KEY_";

type SecretEndpoint = Endpoint & { provider?: string; headers?: Record<string, string> };

interface Secret {
  path: string;
  value: string;
  /** Where it is sent. */
  destination: string;
  replaceWith(value: string): void;
}

function endpointsOf({ summarizer, upstream }: TenantSection): Array<[path: string, SecretEndpoint]> {
  const endpoints = { summarizer, upstream, "upstream.anthropic": upstream?.anthropic };
  return Object.entries(endpoints).flatMap(([path, endpoint]) => (endpoint ? [[path, endpoint]] : []));
}

/** Nothing tells a secret header from another, so all count as secret. */
function secretsOf(section: TenantSection): Secret[] {
  return endpointsOf(section).flatMap(([path, endpoint]) => {
    const { baseUrl, provider, apiKey, headers = {} } = endpoint;
    const destination = JSON.stringify([baseUrl, provider]);
    const secrets = Object.entries(headers).map(([name, value]): Secret => {
      return {
        path: `${path}.headers.${name}`,
        value,
        destination,
        replaceWith: (to) => (headers[name] = to),
      };
    });
    if (!apiKey) return secrets;
    const replaceWith = (to: string): void => void (endpoint.apiKey = to);
    return [{ path: `${path}.apiKey`, value: apiKey, destination, replaceWith }, ...secrets];
  });
}

export const hasSecrets = (section: TenantSection): boolean => secretsOf(section).length > 0;

/** The section as it may be shown. */
export function hideSecrets(section: TenantSection): TenantSection {
  const shown = structuredClone(section);
  for (const secret of secretsOf(shown)) secret.replaceWith(HIDDEN_SECRET);
  for (const [, endpoint] of endpointsOf(shown)) {
    if (hasCredentials(endpoint))
      endpoint.baseUrl = Object.assign(new URL(endpoint.baseUrl!), { username: "hidden", password: "" }).href;
  }
  return shown;
}

/** Puts back each secret that came as hidden. `readPrevious` is called only if there is one. */
export function restoreSecrets(given: TenantSection, readPrevious: () => TenantSection): TenantSection {
  const section = structuredClone(given);
  const hidden = secretsOf(section).filter(({ value }) => value === HIDDEN_SECRET);
  const previous = hidden.length > 0 ? secretsOf(readPrevious()) : [];
  for (const secret of hidden) {
    const kept = previous.find(({ path }) => path === secret.path);
    if (!kept) throw refusal(`${secret.path}: there is no stored value to keep, so give the value itself`);
    if (kept.destination !== secret.destination)
      throw refusal(
        `${secret.path}: baseUrl or provider has changed, so give the value again or leave it out`,
      );
    secret.replaceWith(kept.value);
  }
  return section;
}

/** Refuses what the config file may hold and the store may not. */
export function assertStorable(section: TenantSection): void {
  for (const [path, endpoint] of endpointsOf(section)) {
    if (endpoint.apiKeyEnv !== undefined && !endpoint.apiKeyEnv.startsWith(TENANT_KEY_VARIABLES))
      throw refusal(`${path}.apiKeyEnv: outside the config file, it must begin with ${TENANT_KEY_VARIABLES}`);
    if (hasCredentials(endpoint))
      throw refusal(`${path}.baseUrl: must hold no user or password, since URLs are not encrypted`);
    // The HTTP client's own complaint about such a header would quote it.
    if (!/^[ -~]*$/.test(endpoint.apiKey ?? "")) throw refusal(`${path}.apiKey: must be one line of ASCII`);
  }
}

function hasCredentials({ baseUrl = "" }: Endpoint): boolean {
  const url = URL.parse(baseUrl);
  return Boolean(url?.username || url?.password);
}

const refusal = (message: string): TurnfoldError => new TurnfoldError("invalid_request", message);
