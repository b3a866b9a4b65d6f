import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { startWorkerProcess } from "../support/processes.ts";
import { eventually, signIn, useDashboard } from "./browser.ts";
import { appendTurn, createChat, passLimit } from "./conversations.ts";

const startDashboard = useDashboard();

/** Ends TLS and passes requests on, as a reverse proxy does. Answers its own origin. */
async function startTlsProxy(target: string, host: "kept" | "rewritten"): Promise<string> {
  const pem = execFileSync(
    "openssl",
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=127.0.0.1 -keyout -".split(" "),
    { stdio: "pipe" },
  );
  const proxy = createServer({ key: pem, cert: pem }, (incoming, outgoing) => {
    const headers = { ...incoming.headers, ...(host === "rewritten" && { host: new URL(target).host }) };
    const passed = request(target, { method: incoming.method, path: incoming.url, headers }, (answer) => {
      outgoing.writeHead(answer.statusCode!, answer.headers).flushHeaders();
      pipeline(answer, outgoing, () => {});
    });
    passed.on("error", () => outgoing.destroy());
    incoming.pipe(passed);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close().closeAllConnections());
  return `https://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
}

test.each(["kept", "rewritten"] as const)(
  "behind a TLS proxy, with Host %s, a user signs in, works and signs out",
  async (host) => {
    const { page, server } = await startDashboard({}, { ignoreHTTPSErrors: true });
    const { key } = await server.createKey({ tenant: "acme" });
    const sessions = server.engine.sessions("acme");
    await createChat(sessions, "chat");
    await page.goto(await startTlsProxy(server.url, host));
    await signIn(page, key);
    await page.getByRole("link", { name: "chat" }).click();
    expect(await page.context().cookies()).toMatchObject([
      { value: key, secure: true, httpOnly: true, sameSite: "Strict" },
    ]);

    await page.getByRole("switch", { name: "Auto-compact" }).click();
    await eventually(() => sessions.status("chat")).toMatchObject({ autoCompactionEnabled: false });
    await appendTurn(sessions, "chat", 21);
    await page.getByText("Answer 21.").waitFor();
    await sessions.compact("chat");
    // Only the event stream carries this.
    await page.getByText("Compacted:").waitFor();

    await page.getByRole("button", { name: "Sign out" }).click();
    await page.getByLabel("Turnfold key").waitFor();
    expect(await page.context().cookies()).toEqual([]);
  },
);

test("on Redis, the job of a worker that dies shows as stalled, until another finishes it", async () => {
  const { page, server, model, visit } = await startDashboard({ store: "redis", runJobs: false });
  const env = { TURNFOLD_SUMMARY_MODEL: "stand-in", OPENAI_BASE_URL: model.url, OPENAI_API_KEY: "unused" };
  const startWorker = () => startWorkerProcess(["--redis", server.redis!.url], { env });
  const tile = (name: string) => eventually(() => page.getByRole("group", { name }).innerText());
  const sessions = server.engine.sessions("default");
  await using first = await startWorker();
  await createChat(sessions, "chat");
  const release = model.holdSummaries();
  await passLimit(sessions, "chat");
  await eventually(() => model.summaryRequests.length).toBeGreaterThan(0);
  await visit("/");
  await tile("Workers").toBe("Workers\n1\n1 job running");
  await tile("Stalled jobs").toMatch(/\n0\n/);

  await first.kill();
  await tile("Stalled jobs").toMatch(/\n1\n/);
  await tile("Workers").toBe("Workers\n0\nno job can run");

  await using _second = await startWorker();
  await page.getByRole("table").getByText("The worker stopped during the attempt").first().waitFor();
  await tile("Stalled jobs").toMatch(/\n0\n/);
  release();
  await page.getByRole("link", { name: "chat" }).click();
  await page.getByText("Over now. An attempt failed").waitFor();
  expect(await sessions.status("chat")).toMatchObject({ compactionId: expect.any(String), degraded: false });
});
