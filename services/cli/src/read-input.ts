import { readFile } from "node:fs/promises";
import { type ConversationFile, readConversationFile } from "@turnfold/formats";
import { formatNameSchema, parseOrRefuse } from "@turnfold/protocol";
import { fileError } from "./file-error.ts";

export async function readInput(path: string, format: string | undefined): Promise<ConversationFile> {
  const formatName = parseOrRefuse(formatNameSchema.optional(), format, "--format");
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path));
    return readConversationFile(text, formatName);
  } catch (error) {
    throw fileError(path, error);
  }
}
