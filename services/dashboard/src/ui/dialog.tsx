import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import "./dialog.css";

interface DialogProps {
  title: string;
  isNarrow?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. Focus starts on the element marked `data-autofocus`. */
export function Dialog({ title, isNarrow, onClose, children }: DialogProps): ReactElement {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    // Closing, rather than just removing, hands the focus back to the control that opened it.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      className="card"
      data-narrow={isNarrow}
      aria-labelledby={titleId}
      onCancel={onClose}
    >
      <header className="row">
        <h2 id={titleId} className="verbatim">
          {title}
        </h2>
        <button className="quiet push" onClick={onClose}>
          Close
        </button>
      </header>
      <div className="stack">{children}</div>
    </dialog>
  );
}
