// A guard that cancels. List this file under "extensions" in the config file.
import type { Extension } from "@turnfold/engine";

const legalHold: Extension = ({ on }) => {
  on("session_before_compact", ({ reason }, { sessionId }) => {
    // The model must see these sessions word for word, unless a person asks for a compaction.
    return { cancel: sessionId.startsWith("hold-") && reason !== "manual" };
  });
};

export default legalHold;

// Drafting is harmless here: the guard is still asked before any draft is committed.
export const allowDrafts = true;
