import { type ReactElement, useRef } from "react";

export function ImportButton({ onFiles }: { onFiles: (files: File[]) => void }): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button onClick={() => picker.current?.click()}>Import files…</button>
      <input
        ref={picker}
        type="file"
        accept=".jsonl,.json"
        multiple
        hidden
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          // Cleared so that picking the same file again still fires a change event.
          target.value = "";
        }}
      />
    </>
  );
}
