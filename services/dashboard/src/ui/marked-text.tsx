import type { ReactElement } from "react";
import "./marked-text.css";

/** Text as it is written, with each of `marked` highlighted in any case. */
export function MarkedText({ text, marked = [] }: { text: string; marked?: string[] }): ReactElement {
  const pattern = marked.map((term) => RegExp.escape(term)).join("|");
  const pieces = pattern ? text.split(new RegExp(`(${pattern})`, "iu")) : [text];
  return <pre>{pieces.map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece))}</pre>;
}
