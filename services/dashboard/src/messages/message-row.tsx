import type { DisplayPart } from "@turnfold/protocol";
import type { ReactElement, ReactNode } from "react";
import { shortNumber } from "../text/quantities.ts";
import { PartView } from "./part-view.tsx";
import { kindName } from "./kind-name.ts";
import "./message-row.css";

export const USUAL_ROW_PIXELS = 56;

interface MessageRowProps {
  /** Names this row for as long as its list is shown. */
  rowKey: string;
  kind: string;
  tokens: number;
  parts: DisplayPart[];
  /** Otherwise the text is shown character for character. */
  isMarkdown?: boolean;
  startsOpen?: boolean;
  tooltip?: string;
  /** Shows the whole text. */
  onOpen: () => void;
  children?: ReactNode;
}

export function MessageRow({
  rowKey,
  kind,
  tokens,
  parts,
  isMarkdown = false,
  startsOpen = false,
  tooltip,
  onOpen,
  children,
}: MessageRowProps): ReactElement {
  return (
    <article className="message" data-kind={kind}>
      <span className="message-kind one-line" title={tooltip}>
        {kindName(kind)}
      </span>
      <div className="message-parts">
        {children}
        {parts.map((part, index) => (
          <PartView
            key={index}
            partKey={`${rowKey}/${index}`}
            part={part}
            isMarkdown={isMarkdown}
            startsOpen={startsOpen}
            onOpen={onOpen}
          />
        ))}
      </div>
      <span className="message-tokens" title="Tokens">
        {tokens > 0 && shortNumber(tokens)}
      </span>
    </article>
  );
}
