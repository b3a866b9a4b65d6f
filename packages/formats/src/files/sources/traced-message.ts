import type { MessageView, Part } from "@turnfold/protocol";

/** `savedAt` is an index in the file's own list. It lets a context be written back with every field that it had. */
export type TracedPart = Part & { savedAt?: number; signed?: true };

/** A `generic` message that was read from a framework's list. A summary or a placeholder has no `savedAt`. */
export type TracedMessage = Omit<MessageView, "parts"> & { parts: TracedPart[]; savedAt?: number };
