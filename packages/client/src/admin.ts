import type { CreatedKey, KeyInfo, KeyList, KeyOwner, TenantBody, TenantList } from "@turnfold/protocol";
import { pathSegment } from "./http/path-segment.ts";
import type { Transport } from "./http/transport.ts";

const ERASURE_WAIT_MS = 600_000;

/** The calls that need an admin key. */
export interface Admin {
  listTenants(): Promise<TenantList>;
  /** Provider keys and headers come as `"(hidden)"`, which `putTenant` takes to mean that they stay. */
  getTenant(name: string): Promise<TenantBody>;
  /** Replaces all of the tenant's settings. Resolves once every process follows them. */
  putTenant(name: string, body: TenantBody): Promise<TenantBody>;
  /** Erases its sessions, keys and counters. If it fails, call it again. */
  deleteTenant(name: string): Promise<void>;
  listKeys(): Promise<KeyList>;
  createKey(owner: KeyOwner): Promise<CreatedKey>;
  revokeKey(id: string): Promise<KeyInfo>;
}

export function createAdmin(transport: Transport): Admin {
  const tenantPath = (name: string): string => `/v1/tenants/${pathSegment(name)}`;
  return {
    listTenants: () => transport.request("GET", "/v1/tenants"),
    getTenant: async (name) => transport.request("GET", tenantPath(name)),
    putTenant: async (name, body) => transport.request("PUT", tenantPath(name), { body }),
    deleteTenant: async (name) => transport.request("DELETE", tenantPath(name), { waitMs: ERASURE_WAIT_MS }),
    listKeys: () => transport.request("GET", "/v1/keys"),
    createKey: (owner) => transport.request("POST", "/v1/keys", { body: owner }),
    revokeKey: async (id) => transport.request("DELETE", `/v1/keys/${pathSegment(id)}`),
  };
}
