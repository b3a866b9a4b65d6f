export type { Sessions } from "@turnfold/client";
export type { Config, Extension } from "@turnfold/engine";
export type * from "@turnfold/protocol";
export { TurnfoldError } from "@turnfold/protocol";
export { LargeInteger } from "@turnfold/protocol/json";
export type { Summarizer } from "@turnfold/summarizer";
export { type EmbeddedOptions, type EmbeddedTurnfold, openTurnfold } from "./open-turnfold.ts";
