import type { ReactElement } from "react";
import { ImportButton } from "./import-button.tsx";
import "./empty-state.css";

const FIRST_REQUEST = {
  format: "openai-chat",
  contextWindow: 128_000,
  messages: [{ role: "user", content: "Hello" }],
};

function firstCommand(needsKey: boolean): string {
  return [
    `curl ${location.origin}/v1/sessions/first/context`,
    ...(needsKey ? [`-H "Authorization: Bearer $TURNFOLD_KEY"`] : []),
    `-H 'Content-Type: application/json'`,
    `-d '${JSON.stringify(FIRST_REQUEST)}'`,
  ].join(" \\\n  ");
}

export function EmptyState({
  needsKey,
  onFile,
}: {
  needsKey: boolean;
  onFile: (file: File) => void;
}): ReactElement {
  return (
    <section className="empty-state card stack">
      <h2>No sessions yet</h2>
      <p>
        Send your agent’s history before each model call, and pass the answer on to the model. The first call
        creates the session, and it appears here.
      </p>
      <pre className="well">{firstCommand(needsKey)}</pre>
      <div className="drop-hint stack">
        <p className="muted">
          Or drop a saved conversation on this page: from Pi, Claude Code, Codex, the AI SDK or LangChain.
        </p>
        <ImportButton onFile={onFile} />
      </div>
    </section>
  );
}
