import type { DisplayPart } from "@turnfold/protocol";
import { createContext, type ReactElement, use, useState } from "react";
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
  isMarkdown: boolean;
  startsOpen: boolean;
  onOpen: () => void;
}

export function PartView({ partKey, part, isMarkdown, startsOpen, onOpen }: PartViewProps): ReactElement {
  const openParts = use(OpenPartsContext);
  const [isOpen, setOpen] = useState(startsOpen || openParts.has(partKey));
  const rest = part.omitted > 0 && (
    <button className="quiet" onClick={onOpen}>
      … {counted(part.omitted, "more character")}
    </button>
  );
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
