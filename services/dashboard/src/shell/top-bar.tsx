import { useMutation } from "@tanstack/react-query";
import type { Identity } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { signOut } from "../api/identity.ts";
import { linkTo, type Route } from "../routing/route.ts";
import { Problem } from "../ui/notice.tsx";
import { showsAllTenants, tenantOf } from "./place.ts";
import { ThemeSwitch } from "./theme-switch.tsx";
import "./top-bar.css";

export function TopBar({ identity, route }: { identity?: Identity | null; route: Route }): ReactElement {
  const signingOut = useMutation({ mutationFn: signOut });
  return (
    <>
      <header className="top-bar row">
        <a className="brand row" href={linkTo({ tenant: route.tenant })}>
          <img src="/icon.svg" alt="" width={20} height={20} />
          Turnfold
        </a>
        {identity && !showsAllTenants(identity, route) && route.page !== "tenants" && (
          <span className="muted one-line">/ {tenantOf(identity, route)}</span>
        )}
        <nav className="row push" aria-label="Server">
          <ThemeSwitch />
          {identity?.keysRequired && (
            <button className="quiet" onClick={() => signingOut.mutate()}>
              Sign out
            </button>
          )}
        </nav>
      </header>
      <Problem error={signingOut.error} />
    </>
  );
}
