import { DEFAULT_TENANT, type KeyRecord, type KeyStore } from "@turnfold/engine";
import { createKeyVerifier, KEY_PREFIX, type VerifyOptions } from "@turnfold/engine/keys";
import { parseOrRefuse, tenantNameSchema, TurnfoldError } from "@turnfold/protocol";
import type { FastifyRequest } from "fastify";
import { bringsProviderKey } from "../proxy/forwarded-headers.ts";
import { type PresentedKey, presentedKey } from "./presented-key.ts";
import { isCrossOrigin, isLoopback } from "./request-origin.ts";

export const HOW_TO_MAKE_A_KEY =
  "Make one with `turnfold keys create --tenant NAME` or `--admin`, giving it the server's --data, --redis or --postgres.";

export interface Caller {
  /** The tenant that the request acts on. */
  tenant: string;
  admin: boolean;
  keysRequired: boolean;
}

export interface Authenticator {
  /** Rejects with `unauthorized` or `forbidden`. The key defaults to the one in the request's headers. */
  identify(request: FastifyRequest, presented?: PresentedKey): Promise<Caller>;
  /** Until a key exists, a web page could reach the server through its visitor's browser. This stops it. */
  refuseForeignWhileOpen(request: FastifyRequest): Promise<void>;
  keysRequired(): Promise<boolean>;
}

export function createAuthenticator(keys: KeyStore): Authenticator {
  const verifier = createKeyVerifier(keys);

  async function refuseForeignWhileOpen(request: FastifyRequest): Promise<void> {
    const foreignHost = !isLoopback(request.hostname);
    if (!foreignHost && !isCrossOrigin(request.headers)) return;
    if (await verifier.anyKeyExists()) return;
    throw new TurnfoldError(
      "forbidden",
      `A foreign ${foreignHost ? "Host" : "Origin"} header is refused until a key exists. ${HOW_TO_MAKE_A_KEY}`,
    );
  }

  async function identify(request: FastifyRequest, presented = presentedKey(request)): Promise<Caller> {
    if (presented?.inCookie && isCrossOrigin(request.headers)) {
      throw new TurnfoldError(
        "forbidden",
        "Origin: the sign-in cookie works only on this server's own pages.",
      );
    }
    const options = outageOptionsOf(request);
    const record = presented && (await verifier.verify(presented.key, options));
    if (record) return callerWithKey(record, requestedTenant(request));

    // A caller that sends a key must not fall back to the default tenant. A cookie is exempt, since another local
    // server may have set it.
    const expectsTenant = presented && !presented.inCookie && presented.key.startsWith(KEY_PREFIX);
    if (expectsTenant || (await verifier.anyKeyExists(options))) {
      throw new TurnfoldError(
        "unauthorized",
        presented
          ? "The Turnfold key is unknown or revoked."
          : `A Turnfold key (${KEY_PREFIX}…) is needed, in Authorization: Bearer, X-Turnfold-Key or x-api-key.`,
      );
    }
    await refuseForeignWhileOpen(request);
    return callerWithoutKey(requestedTenant(request));
  }

  return { identify, refuseForeignWhileOpen, keysRequired: () => verifier.anyKeyExists() };
}

/** A proxied call on the caller's own key needs nothing of the store, and costs the operator nothing. */
export function outageOptionsOf({ routeOptions, headers }: FastifyRequest): VerifyOptions {
  return { outlastsStore: routeOptions.config.isProxy && bringsProviderKey(headers) };
}

function requestedTenant(request: FastifyRequest): string | undefined {
  const name = request.headers["x-turnfold-tenant"] ?? (request.query as { tenant?: unknown }).tenant;
  return name === undefined ? undefined : parseOrRefuse(tenantNameSchema, name, "tenant");
}

function callerWithKey({ tenant }: KeyRecord, requested: string | undefined): Caller {
  if (tenant === null) return { tenant: requested ?? DEFAULT_TENANT, admin: true, keysRequired: true };
  if (requested !== undefined && requested !== tenant) {
    throw new TurnfoldError("forbidden", "tenant: only an admin key may act on another tenant.");
  }
  return { tenant, admin: false, keysRequired: true };
}

function callerWithoutKey(requested: string | undefined): Caller {
  if (requested !== undefined && requested !== DEFAULT_TENANT) {
    throw new TurnfoldError(
      "forbidden",
      `tenant: only "${DEFAULT_TENANT}" is served until a key exists. ${HOW_TO_MAKE_A_KEY}`,
    );
  }
  return { tenant: DEFAULT_TENANT, admin: true, keysRequired: false };
}
