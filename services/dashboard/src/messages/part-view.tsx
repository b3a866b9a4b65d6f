import type { DisplayPart } from "@turnfold/protocol";
import { createContext, type ReactElement, use, useState } from "react";
import { useOpenSession } from "../session/open-session.ts";
import { counted } from "../text/quantities.ts";
import { Markdown } from "../ui/markdown.tsx";
import "./part-view.css";

/** The parts that the reader has opened. It outlives their rows, which leave the document when scrolled away. */
export const OpenPartsContext = createContext(new Set<string>());

const PREVIEW_CHARACTERS = 200;
const MARKS = {
  reasoning: "reasoning",
  call: "call",
  result: "↳",
  attachment: "attachment",
  other: "data",
};

interface PartViewProps {
  partKey: string;
  part: DisplayPart;
  entryId: string | null;
  isMarkdown: boolean;
}

export function PartView({ partKey, part, entryId, isMarkdown }: PartViewProps): ReactElement {
  const openParts = use(OpenPartsContext);
  const [isOpen, setOpen] = useState(openParts.has(partKey));
  const rest = part.omitted > 0 && <Omission characters={part.omitted} entryId={entryId} />;
  if (part.kind === "text") {
    return (
      <div>
        {isMarkdown ? <Markdown text={part.text} /> : <p className="verbatim">{part.text}</p>}
        {rest}
      </div>
    );
  }
  return (
    <details
      className="part"
      data-part={part.kind}
      data-error={part.isError}
      open={isOpen}
      onToggle={({ currentTarget: { open } }) => {
        if (open) openParts.add(partKey);
        else openParts.delete(partKey);
        setOpen(open);
      }}
    >
      <summary className="one-line mono">
        <span className="part-title">
          {part.title ?? MARKS[part.kind]}
          {part.isError && " failed"}
        </span>{" "}
        {!isOpen && part.text.slice(0, PREVIEW_CHARACTERS)}
      </summary>
      {isOpen && (
        <div className="well">
          <pre>{part.text || "(no text)"}</pre>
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
