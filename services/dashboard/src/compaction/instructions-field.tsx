import type { ReactElement } from "react";
import { useOpenSession } from "../session/open-session.ts";
import { Notice } from "../ui/notice.tsx";

interface InstructionsFieldProps {
  name: string;
  value: string;
  onChange: (value: string) => void;
}

/** Enter submits the form, as it does on the command line. Shift+Enter starts a new line. */
export function InstructionsField({ name, value, onChange }: InstructionsFieldProps): ReactElement {
  const { status } = useOpenSession();
  return (
    <>
      <label className="field">
        {name}
        <textarea
          rows={2}
          maxLength={20_000}
          placeholder="What the summary should focus on"
          autoFocus
          data-autofocus
          value={value}
          onChange={(event) => onChange(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            event.currentTarget.form?.querySelector("button")?.click();
          }}
        />
      </label>
      {!status.hasSummarizerModel && (
        <Notice tone={value.trim() ? "warning" : "plain"}>
          No summarizer model is set, so the summary is extractive and ignores instructions. Only a hook would
          get them.
        </Notice>
      )}
    </>
  );
}
