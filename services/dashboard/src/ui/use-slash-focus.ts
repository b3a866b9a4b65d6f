import { type RefObject, useEffect, useRef } from "react";

/** Pressing `/` outside a text field focuses this input. With `keepSlash` the slash is typed into it too. */
export function useSlashFocus({ keepSlash }: { keepSlash: boolean }): RefObject<HTMLInputElement | null> {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const isTyping = document.activeElement?.closest("input:not([type=checkbox]), textarea, dialog");
      if (event.key !== "/" || event.ctrlKey || event.metaKey || isTyping) return;
      if (!keepSlash) event.preventDefault();
      input.current?.focus();
      input.current?.select();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [keepSlash]);
  return input;
}
