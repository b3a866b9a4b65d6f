import { readConversationFile } from "@turnfold/formats";

export function readPiFile(text: string) {
  const file = readConversationFile(text);
  if (file.kind !== "pi-session") throw new Error("Not a Pi session");
  return file;
}
