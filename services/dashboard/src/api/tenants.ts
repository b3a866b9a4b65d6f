import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import type { TenantList } from "@turnfold/protocol";
import { clientFor } from "./client-for.ts";

export type Tenant = TenantList["tenants"][number];

/** For admins only. */
export function useTenants(): UseQueryResult<Tenant[]> {
  return useQuery({ queryKey: ["tenants"], queryFn: async () => (await clientFor().listTenants()).tenants });
}
