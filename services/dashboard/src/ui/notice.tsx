import type { ReactElement, ReactNode } from "react";
import { explain } from "../api/failures.ts";
import type { Tone } from "./badge.tsx";
import "./notice.css";

export function Notice({ tone, children }: { tone: Tone; children: ReactNode }): ReactElement {
  return (
    <div className="notice row" data-tone={tone} role={tone === "danger" ? "alert" : "status"}>
      {children}
    </div>
  );
}

export function Problem({ error }: { error: Error | null }): ReactElement | null {
  return error && <Notice tone="danger">{explain(error)}</Notice>;
}
