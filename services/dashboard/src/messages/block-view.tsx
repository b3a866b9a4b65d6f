import type { Block } from "@turnfold/protocol";
import { createContext, type ReactElement, use, useState } from "react";
import { useOpenSession } from "../session/open-session.ts";
import { counted } from "../text/quantities.ts";
import { Markdown } from "../ui/markdown.tsx";
import "./block-view.css";

/** The blocks that the reader has opened. It outlives their rows, which leave the document when scrolled away. */
export const OpenBlocksContext = createContext(new Set<string>());

const PREVIEW_CHARACTERS = 200;
const MARKS = {
  reasoning: "reasoning",
  call: "call",
  result: "↳",
  attachment: "attachment",
  other: "data",
};

interface BlockViewProps {
  blockKey: string;
  block: Block;
  entryId: string | null;
  isMarkdown: boolean;
}

export function BlockView({ blockKey, block, entryId, isMarkdown }: BlockViewProps): ReactElement {
  const openBlocks = use(OpenBlocksContext);
  const [isOpen, setOpen] = useState(openBlocks.has(blockKey));
  const rest = block.omitted > 0 && <Omission characters={block.omitted} entryId={entryId} />;
  if (block.kind === "text") {
    return (
      <div>
        {isMarkdown ? <Markdown text={block.text} /> : <p className="verbatim">{block.text}</p>}
        {rest}
      </div>
    );
  }
  return (
    <details
      className="block"
      data-block={block.kind}
      data-error={block.isError}
      open={isOpen}
      onToggle={({ currentTarget: { open } }) => {
        if (open) openBlocks.add(blockKey);
        else openBlocks.delete(blockKey);
        setOpen(open);
      }}
    >
      <summary className="one-line mono">
        <span className="block-title">
          {block.title ?? MARKS[block.kind]}
          {block.isError && " failed"}
        </span>{" "}
        {!isOpen && block.text.slice(0, PREVIEW_CHARACTERS)}
      </summary>
      {isOpen && (
        <div className="well">
          <pre>{block.text || "(no text)"}</pre>
          {rest}
        </div>
      )}
    </details>
  );
}

function Omission({ characters, entryId }: { characters: number; entryId: string | null }): ReactElement {
  const { openEntry } = useOpenSession();
  const text = `… ${counted(characters, "more character")}`;
  return entryId === null ? (
    <span className="muted">{text}</span>
  ) : (
    <button className="quiet" onClick={() => openEntry(entryId)}>
      {text}
    </button>
  );
}
