import { openTurnfold } from "@turnfold/embedded";
import { expect, test } from "vitest";
import { assistant, prose, user } from "../api/requests.ts";
import { startServe, startWorkerProcess } from "../support/processes.ts";
import { startRedis } from "../support/redis.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { clientOf, startModels } from "./world.ts";

const messages = Array.from({ length: 6 }, (_, turn) => [
  user(`Ask ${turn}`),
  assistant(prose(turn, 400)),
]).flat();
const history = { format: "openai-chat" as const, messages };
const compaction = { keepRecentTokens: 500 };

test(
  "another API process and a worker follow a tenant from the answer on",
  { timeout: 120_000 },
  async () => {
    await using stack = new AsyncDisposableStack();
    const { shared, own, env, section } = await startModels();
    const redis = stack.adopt(await startRedis({ durable: false }), (started) => started.stop());
    const args = ["--redis", redis.url];
    const [first, second] = await Promise.all([
      startServe(args, { env }).then((started) => stack.use(started)),
      startServe(args, { env }).then((started) => stack.use(started)),
      startWorkerProcess(args, { env }).then((started) => stack.use(started)),
    ]);
    const admin = clientOf(first, (await clientOf(first).createKey({ admin: true })).key);
    const acme = clientOf(second, (await admin.createKey({ tenant: "acme" })).key);
    async function summarizeAndCall(id: string) {
      await acme.configure(id, { settings: { compaction } });
      await acme.append(id, history);
      await acme.compact(id);
      await acme.request("POST", "/v1/chat/completions", { body: { model: "agent", messages: [user(id)] } });
    }
    // Both have just found that the tenant has no record.
    await summarizeAndCall("before");
    const kinds = shared.requests.splice(0).map(({ kind }) => kind);
    expect(new Set(kinds)).toEqual(new Set(["summary", "agent"]));

    await admin.putTenant("acme", section);
    await summarizeAndCall("after");
    expect(own.requests.map(({ kind }) => kind)).toEqual(kinds);
    expect(shared.requests).toEqual([]);

    await admin.deleteTenant("acme");
    await expect(acme.list()).rejects.toMatchObject({ code: "unauthorized" });
  },
);

test("the library follows a server on its folder", { timeout: 120_000 }, async () => {
  const { shared, own, env, section } = await startModels();
  const dataDir = scratchFolder();
  await using server = await startServe(["--data", dataDir], { env });
  await using library = await openTurnfold({ dataDir, env });
  await library.append("s", history);
  await clientOf(server).putTenant("default", { ...section, compaction });
  await library.compact("s");
  expect([own.summaryRequests.length > 0, shared.requests]).toEqual([true, []]);
});
