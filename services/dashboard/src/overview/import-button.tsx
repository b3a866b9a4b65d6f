import { type ReactElement, useRef } from "react";

export function ImportButton({ onFile }: { onFile: (file: File) => void }): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button onClick={() => picker.current?.click()}>Import a file…</button>
      <input
        ref={picker}
        type="file"
        accept=".jsonl,.json"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Cleared so that picking the same file again still fires a change event.
          target.value = "";
        }}
      />
    </>
  );
}
