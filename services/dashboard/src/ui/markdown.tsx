import { memo, type ReactElement } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { ErrorBoundary } from "./error-boundary.tsx";
import "./markdown.css";

const PLUGINS = [remarkGfm];

/** The parser's time grows faster than its input, and one message must not freeze the page. */
const MAX_PARSED_CHARACTERS = 40_000;
/** Markers nested this deep are not prose, and would be drawn as hundreds of indents. */
const DEEP_NESTING = /^(?:[ \t]*(?:>|[-+*][ \t]|\d+[.)][ \t])){24}|[*_~[]{100}/m;

/** Raw HTML is already shown as text. These keep the text from fetching anything, or linking into the API. */
const INERT_COMPONENTS: Components = {
  img: ({ alt, src }) => <span className="muted">{`[image: ${[alt, src].filter(Boolean).join(" ")}]`}</span>,
  a: ({ href, children }) =>
    href && /^https?:\/\//i.test(href) ? (
      <a href={href} title={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    ) : (
      <span title={href}>{children}</span>
    ),
};

export const Markdown = memo(function Markdown({ text }: { text: string }): ReactElement {
  const plain = <p className="verbatim">{text}</p>;
  if (text.length > MAX_PARSED_CHARACTERS || DEEP_NESTING.test(text)) return plain;
  return (
    <ErrorBoundary key={text} instead={plain}>
      <div className="markdown">
        <ReactMarkdown remarkPlugins={PLUGINS} components={INERT_COMPONENTS}>
          {text}
        </ReactMarkdown>
      </div>
    </ErrorBoundary>
  );
});
