import type { Identity } from "@turnfold/protocol";
import type { Route } from "../routing/route.ts";

/** A server without keys serves one tenant only. */
export const choosesTenant = ({ admin, keysRequired }: Identity): boolean => admin && keysRequired;

export const tenantOf = (identity: Identity, route: Route): string =>
  identity.admin ? (route.tenant ?? identity.tenant) : identity.tenant;

/** An admin's first page. */
export const showsAllTenants = (identity: Identity, route: Route): boolean =>
  choosesTenant(identity) && !route.tenant && !route.page && !route.sessionId;
