import type { ReactElement, ReactNode } from "react";
import "./facts.css";

/** Names and their values. A name without a value is left out. */
export function Facts({ facts }: { facts: Array<[name: string, value: ReactNode]> }): ReactElement {
  return (
    <dl className="facts">
      {facts
        .filter(([, value]) => Boolean(value))
        .map(([name, value], index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
