export type { KeyInfo, KeyOwner } from "@turnfold/protocol";
export { KEY_PREFIX } from "./key-text.ts";
export * from "./key-verifier.ts";
export * from "./manage-keys.ts";
