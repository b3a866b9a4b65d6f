import type { ReactElement, ReactNode } from "react";
import type { Tone } from "./badge.tsx";
import "./tiles.css";

interface TileProps {
  name: string;
  value: string;
  note: string;
  /** For a figure that needs attention. */
  tone?: Tone | false;
  /** Leads to what the tile counts. */
  link?: { href: string; isCurrent: boolean };
}

export function Tiles({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <section className="tiles card" aria-label={name}>
      {children}
    </section>
  );
}

export function Tile({ name, value, note, tone, link }: TileProps): ReactElement {
  const content = (
    <>
      <span>{name}</span>
      <strong data-tone={tone || undefined}>{value}</strong>
      <span>{note}</span>
    </>
  );
  return link ? (
    <a href={link.href} aria-current={link.isCurrent}>
      {content}
    </a>
  ) : (
    <div role="group" aria-label={name}>
      {content}
    </div>
  );
}
