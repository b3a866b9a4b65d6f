import { TurnfoldError } from "@turnfold/protocol";

class TenantErased extends TurnfoldError {}

export const tenantErased = (name: string): TurnfoldError =>
  new TenantErased("forbidden", `The tenant has been erased. PUT /v1/tenants/${name} makes it again.`);

export const isErased = (error: unknown): boolean => error instanceof TenantErased;

export const noSuchTenant = (): TurnfoldError => new TurnfoldError("not_found", "No tenant has this name.");
