import type { Identity } from "@turnfold/protocol";
import type { ComponentProps, ReactElement } from "react";
import { linkTo, type Route } from "../routing/route.ts";
import { choosesTenant, showsAllTenants, tenantOf } from "./place.ts";
import "./page.css";

export interface PageProps {
  identity: Identity;
  route: Route;
}

/** The frame of every page but a session's. */
export function Page({
  identity,
  route,
  children,
  ...rest
}: PageProps & ComponentProps<"main">): ReactElement {
  const isFleet = showsAllTenants(identity, route);
  const tenant = choosesTenant(identity) ? tenantOf(identity, route) : route.tenant;
  const link = (name: string, to: Route, isCurrent: boolean): ReactElement => (
    <a href={linkTo(to)} aria-current={isCurrent && "page"}>
      {name}
    </a>
  );
  return (
    <main className="page" {...rest}>
      <div className="stack">
        <nav className="tab-links" aria-label="Pages">
          {choosesTenant(identity) && link("All tenants", {}, isFleet)}
          {link("Sessions", { tenant }, !route.page && !isFleet)}
          {link("Usage", { tenant, page: "usage" }, route.page === "usage")}
          {identity.admin && link("Tenants and keys", { page: "tenants" }, route.page === "tenants")}
          {identity.admin && identity.store !== "sqlite" && <a href="/admin/queues">Bull Board</a>}
        </nav>
        {children}
      </div>
    </main>
  );
}
