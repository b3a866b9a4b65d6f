import type { ReactElement, ReactNode } from "react";
import "./badge.css";

export type Tone = "plain" | "good" | "fold" | "warning" | "danger";

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ReactNode }): ReactElement {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}
