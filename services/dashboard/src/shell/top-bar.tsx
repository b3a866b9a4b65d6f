import { useMutation } from "@tanstack/react-query";
import type { Identity } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { signOut } from "../api/identity.ts";
import { linkTo, type Route } from "../routing/route.ts";
import { Problem } from "../ui/notice.tsx";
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
        {identity && (
          <span className="muted one-line">
            / {identity.admin ? (route.tenant ?? identity.tenant) : identity.tenant}
          </span>
        )}
        <nav className="row push" aria-label="Server">
          {identity?.admin && identity.store === "redis" && <a href="/admin/queues">Bull Board</a>}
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
