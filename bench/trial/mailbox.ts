import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startStandIn, writeSummary } from "@turnfold/test/stand-in";

export interface Mailbox extends AsyncDisposable {
  url: string;
  /** The files of the requests that have no answer yet. */
  unanswered: string[];
}

/** A model on loopback that answers from files. A request that has no answer is saved for a real model to answer. */
export async function openMailbox(folder: string): Promise<Mailbox> {
  mkdirSync(folder, { recursive: true });
  const unanswered: string[] = [];
  const standIn = await startStandIn({
    contextWindow: 1_000_000,
    isSummaryRequest: () => true,
    summarize(request) {
      const text = request.turns.map((turn) => `===== ${turn.role} =====\n${turn.text}`).join("\n\n");
      const stem = join(folder, hash("sha256", text).slice(0, 10));
      if (existsSync(`${stem}.answer.md`)) return readFileSync(`${stem}.answer.md`, "utf8");
      writeFileSync(`${stem}.request.md`, text);
      unanswered.push(`${stem}.request.md`);
      return writeSummary(request);
    },
  });
  return { url: standIn.url, unanswered, [Symbol.asyncDispose]: () => standIn.close() };
}
