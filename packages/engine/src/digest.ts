import { hash } from "node:crypto";

/** 96 bits. It is stored in every log, so changing it changes the log's format. */
export const digest = (text: string): string => hash("sha256", text, "base64url").slice(0, 16);
