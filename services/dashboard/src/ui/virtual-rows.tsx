import type { Virtualizer } from "@tanstack/react-virtual";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import "./virtual-rows.css";

/** The next page is asked for while this many rows are still out of view. */
export const LOOKAHEAD_ROWS = 50;

/** With these options, rows that come or go above the viewport do not move it, and nor do rows at the end. */
export const KEEPS_PLACE = { anchorTo: "end", scrollEndThreshold: -1 } as const;

interface VirtualRowsProps extends Omit<ComponentProps<"div">, "children"> {
  virtualizer: Virtualizer<HTMLDivElement, Element>;
  children: (index: number) => ReactNode;
}

/** A scrolling list that keeps only the rows near the viewport in the document. */
export function VirtualRows({ virtualizer, children, ...scroller }: VirtualRowsProps): ReactElement {
  return (
    <div className="virtual-rows" tabIndex={0} role="region" {...scroller}>
      <div style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ key, index, start }) => (
          <div
            key={key}
            ref={virtualizer.measureElement}
            data-index={index}
            style={{ transform: `translateY(${start}px)` }}
          >
            {children(index)}
          </div>
        ))}
      </div>
    </div>
  );
}
