import { useMutation } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { signIn } from "../api/identity.ts";
import { Problem } from "../ui/notice.tsx";
import "./sign-in-form.css";

export function SignInForm(): ReactElement {
  const [key, setKey] = useState("");
  const signingIn = useMutation({ mutationFn: signIn });
  return (
    <main className="sign-in card">
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          signingIn.mutate(key.trim());
        }}
      >
        <h1>Sign in</h1>
        <label className="field">
          Turnfold key
          <input
            type="password"
            required
            autoFocus
            value={key}
            onChange={(event) => setKey(event.target.value)}
          />
        </label>
        <Problem error={signingIn.error} />
        <button className="primary" disabled={signingIn.isPending}>
          Sign in
        </button>
        <p className="muted">
          A tenant’s key shows that tenant’s sessions, and an admin key shows all. To make one, run{" "}
          <code>turnfold keys create</code> on the server.
        </p>
      </form>
    </main>
  );
}
