import type { Caller } from "./caller.ts";

const READS = ["entries?limit=1000", "recall?q=order+never", "transcript", "timeline", "tree", "model-view"];

/** Takes a session through every route that reads or changes one, and deletes it. */
export async function visitRoutes(caller: Caller, id: string): Promise<void> {
  const path = `/v1/sessions/${id}`;
  await caller.untilIdle(id);
  const { text } = await caller.send(`GET ${path}/entries?limit=1`);
  const entryId = /"id":"([^"]+)"/.exec(text)![1]!;
  for (const read of [
    ...READS,
    `entries/${entryId}`,
    `entries/${entryId}/text`,
    "export",
    "export?format=log",
    "cost",
  ])
    await caller.send(`GET ${path}/${read}`);
  await caller.send(`GET ${path}/place?entryId=${entryId}`);
  await caller.send(`GET ${path}/model-view/search?q=order+never`);
  await caller.send(`GET ${path}/model-view/text`, undefined, ["ok", "not_found"]);
  await caller.peek(`GET ${path}/events?after=0`);
  await caller.peek(`GET /api/agent/${id}/events`);
  await caller.send(`GET /api/agent/${id}`);
  await caller.send(`POST /api/agent/${id}`, { type: "get_state" });
  await caller.send(`GET ${path}/context`, undefined, ["ok", "too_large"]);
  await caller.send(`POST ${path}/labels`, { targetId: entryId, label: "start" });
  for (const dryRun of [true, false])
    await caller.send(`POST ${path}/compact`, { dryRun }, ["ok", "nothing_to_compact"]);
  await caller.send(`GET ${path}/context`);
  await caller.send(`POST ${path}/overflow`, { error: { status: 400, message: "prompt is too long" } });
  await caller.send(`POST ${path}/abort`);
  await caller.send(`POST ${path}/resume`);
  await caller.send(`POST ${path}/navigate`, { targetId: entryId, summarize: true });
  await caller.untilIdle(id);
  await caller.send(`POST ${path}/undo`, undefined, ["ok", "nothing_to_compact"]);
  await caller.send(`POST ${path}/redact`, { text: "order never" });
  await caller.send("GET /v1/sessions?q=e");
  await caller.send(`DELETE ${path}`);
}
