import type { Identity } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { ImportButton } from "./import-button.tsx";
import "./empty-state.css";

const FIRST_REQUEST = {
  format: "openai-chat",
  contextWindow: 128_000,
  messages: [{ role: "user", content: "Hello" }],
};

/** The page cannot read its own key, so the command asks for it. A tenant's name needs no escaping. */
function firstCommand({ keysRequired, admin }: Identity, tenant: string): string {
  return [
    keysRequired && `printf 'Your Turnfold key: ' && read -rs key &&`,
    `curl '${location.origin}/v1/sessions/first/context'`,
    keysRequired && `-H "Authorization: Bearer $key"`,
    keysRequired && admin && `-H 'X-Turnfold-Tenant: ${tenant}'`,
    `-H 'Content-Type: application/json'`,
    `-d '${JSON.stringify(FIRST_REQUEST)}'`,
  ]
    .filter(Boolean)
    .join(" \\\n  ");
}

interface EmptyStateProps {
  identity: Identity;
  tenant: string;
  onFiles: (files: File[]) => void;
}

export function EmptyState({ identity, tenant, onFiles }: EmptyStateProps): ReactElement {
  return (
    <section className="empty-state card stack">
      <h2>No sessions yet</h2>
      <p>
        Send your agent’s history before each model call, and pass the answer on to the model. The first call
        creates the session, and it appears here.
      </p>
      <pre className="well">{firstCommand(identity, tenant)}</pre>
      <div className="drop-hint stack">
        <p className="muted">
          Or drop saved conversations on this page: from Pi, Claude Code, Codex, the AI SDK or LangChain.
        </p>
        <ImportButton onFiles={onFiles} />
      </div>
    </section>
  );
}
