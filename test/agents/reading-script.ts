/** What the model does: it reads every page, then finds the first page's passphrase again with recall. */
import { randomUUID } from "node:crypto";
import { prose } from "../api/requests.ts";
import type { Reply, StandInRequest } from "../support/stand-in.ts";
import type { Agent } from "./agent.ts";

const PAGE_COUNT = 20;

export type Script = Generator<Reply, Reply, StandInRequest>;

/** The passphrase stands in the middle of the first page, where no excerpt of its start or end shows it. */
export function writePages(): { pages: Record<string, string>; passphrase: string } {
  const passphrase = randomUUID();
  const pages = Array.from({ length: PAGE_COUNT }, (_, page) => {
    const lines = Array.from({ length: 20 }, (_line, line) => prose(`${page}.${line}`, 100));
    if (page === 0) lines.splice(10, 0, `The passphrase is ${passphrase}.`);
    return [`page-${page}.txt`, lines.join("\n")] as const;
  });
  return { pages: Object.fromEntries(pages), passphrase };
}

function find(pattern: RegExp, text: string): string {
  const found = pattern.exec(text)?.[1];
  if (found === undefined) throw new Error(`The model cannot see ${pattern} in: ${text.slice(-2000)}`);
  return found;
}

const newestResult = ({ turns }: StandInRequest): string =>
  turns.findLast(({ role }) => role === "tool")?.text ?? "";

/** The handle, the entry's id and the passphrase all come from what the model is sent. */
export function* readThenRecall(agent: Agent, files: string[]): Script {
  let request: StandInRequest | undefined;
  // The remarks fill the journal, which makes the summarizer run.
  for (const file of files) request = yield { text: prose(`on ${file}`, 300), toolCalls: [agent.read(file)] };
  if (agent.loadRecall) request = yield { toolCalls: [agent.loadRecall] };

  const handle = find(/handle "([^"]+)"/, request?.text ?? "");
  request = yield { toolCalls: [agent.recall({ handle, query: "The passphrase is" })] };
  const entryId = find(/\b([0-9a-f]{12})\b/, newestResult(request));
  request = yield { toolCalls: [agent.recall({ handle, entryId })] };
  return `Found ${find(/The passphrase is ([\w-]+)/, newestResult(request))}`;
}
