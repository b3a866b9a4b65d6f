import type { DisplayPart } from "@turnfold/protocol";
import type { ReactElement, ReactNode } from "react";
import { shortNumber } from "../text/quantities.ts";
import { PartView } from "./part-view.tsx";
import { kindName } from "./kind-name.ts";
import "./message-row.css";

interface MessageRowProps {
  /** Names this row for as long as its list is shown. */
  rowKey: string;
  entryId: string | null;
  kind: string;
  tokens: number;
  parts: DisplayPart[];
  /** Otherwise the text is shown character for character. */
  isMarkdown?: boolean;
  tooltip?: string;
  children?: ReactNode;
}

export function MessageRow({
  rowKey,
  entryId,
  kind,
  tokens,
  parts,
  isMarkdown = false,
  tooltip,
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
            entryId={entryId}
            isMarkdown={isMarkdown}
          />
        ))}
      </div>
      <span className="message-tokens" title="Tokens">
        {tokens > 0 && shortNumber(tokens)}
      </span>
    </article>
  );
}
