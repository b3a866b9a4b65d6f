import type { Virtualizer } from "@tanstack/react-virtual";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import "./virtual-rows.css";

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
