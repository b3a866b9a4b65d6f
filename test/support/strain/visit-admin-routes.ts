import type { Caller } from "./caller.ts";

/** The routes for tenants, keys and usage. It changes nothing, and the caller may lack an admin's rights. */
export async function visitAdminRoutes(caller: Caller, large: string): Promise<void> {
  const longName = "x".repeat(8000);
  for (const path of ["tenants", "keys"]) {
    await caller.send(`GET /v1/${path}`, undefined, ["ok", "forbidden"]);
    await caller.send(`DELETE /v1/${path}/${longName}`, undefined, ["invalid_request", "forbidden"]);
  }
  await caller.send(`GET /v1/tenants/${longName}`, undefined, ["invalid_request", "forbidden"]);
  await caller.send("PUT /v1/tenants/large", { summarizer: { model: large } }, ["too_large", "forbidden"]);
  await caller.send("POST /v1/keys", { tenant: large }, ["too_large", "forbidden"]);
  await caller.send("GET /v1/usage.csv?from=2028-01-01&to=2028-12-31");
  await caller.refused("GET /v1/usage?from=0001-01-01", undefined, "366 days");
}
