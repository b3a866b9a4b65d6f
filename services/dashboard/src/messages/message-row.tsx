import type { Block } from "@turnfold/protocol";
import type { ReactElement, ReactNode } from "react";
import { shortNumber } from "../text/quantities.ts";
import { BlockView } from "./block-view.tsx";
import { kindName } from "./kind-name.ts";
import "./message-row.css";

interface MessageRowProps {
  /** Names this row for as long as its list is shown. */
  rowKey: string;
  entryId: string | null;
  kind: string;
  tokens: number;
  blocks: Block[];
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
  blocks,
  isMarkdown = false,
  tooltip,
  children,
}: MessageRowProps): ReactElement {
  return (
    <article className="message" data-kind={kind}>
      <span className="message-kind one-line" title={tooltip}>
        {kindName(kind)}
      </span>
      <div className="message-blocks">
        {children}
        {blocks.map((block, index) => (
          <BlockView
            key={index}
            blockKey={`${rowKey}/${index}`}
            block={block}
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
