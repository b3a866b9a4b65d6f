import type { Identity } from "@turnfold/protocol";
import type { Route } from "../routing/route.ts";

export const tenantOf = (identity: Identity, route: Route): string =>
  identity.admin ? (route.tenant ?? identity.tenant) : identity.tenant;

/** An admin's first page. A server without keys has one tenant only. */
export const showsAllTenants = ({ admin, keysRequired }: Identity, route: Route): boolean =>
  admin && keysRequired && !route.tenant && !route.page && !route.sessionId;
