import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { eventually, signIn, useDashboard } from "./browser.ts";
import { createChat } from "./conversations.ts";

const startDashboard = useDashboard();

test("signing in sets the cookie, and shows a tenant its own sessions and an admin all", async () => {
  const { page, server, visit } = await startDashboard({ store: "redis" });
  const [acme, admin] = [await server.createKey({ tenant: "acme" }), await server.createKey({ admin: true })];
  await createChat(server.engine.sessions("acme"), "acme-chat");
  await createChat(server.engine.sessions("globex"), "globex-chat");
  await visit("/");
  await signIn(page, "not a key");
  await page.getByRole("alert").getByText("unknown or revoked").waitFor();

  await signIn(page, acme.key);
  await page.getByRole("link", { name: "acme-chat" }).waitFor();
  expect(await page.content()).not.toMatch(/globex|Bull Board|All tenants|Tenants and keys/);
  expect(await page.context().cookies()).toMatchObject([{ value: acme.key, httpOnly: true }]);
  await visit("/sessions/globex-chat?tenant=globex");
  await page.getByRole("alert").getByText("only an admin key").waitFor();

  await page.getByRole("button", { name: "Sign out" }).click();
  await page.getByLabel("Turnfold key").waitFor();
  expect(await page.context().cookies()).toEqual([]);

  await signIn(page, admin.key);
  await page.getByRole("link", { name: "acme", exact: true }).click();
  await page.getByLabel("Tenant").selectOption("globex");
  const board = await page.getByRole("link", { name: "Bull Board" }).getAttribute("href");
  expect((await page.request.get(server.url + board)).status()).toBe(200);
  await page.getByRole("link", { name: "globex-chat" }).click();
  await page.getByText("Answer 20.").waitFor();
});

test("an open page asks for a key once the server has one", async () => {
  const { page, server, visit } = await startDashboard();
  await createChat(server.engine.sessions("default"), "chat");
  await visit("/");
  await page.getByRole("link", { name: "chat" }).waitFor();
  await server.createKey({ admin: true });
  await page.getByLabel("Turnfold key").waitFor();
  expect(await page.getByRole("link", { name: "chat" }).count()).toBe(0);
});

async function startImageHost(): Promise<{ origin: string; paths: string[] }> {
  const paths: string[] = [];
  const host = createServer((request, response) => {
    paths.push(request.url ?? "");
    response.writeHead(404).end();
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => host[Symbol.asyncDispose]());
  return { origin: `http://127.0.0.1:${(host.address() as AddressInfo).port}`, paths };
}

test("hostile text stays text in every view, even without the content security policy", async () => {
  const { page, server, model, visit } = await startDashboard({}, { bypassCSP: true });
  const { origin, paths } = await startImageHost();
  const tag = `<img src="${origin}/tag" onerror="window.ran=true">`;
  const hostile = [
    tag,
    "<script>window.ran=true</script>",
    `<iframe src="${origin}/frame"></iframe><style>body{background:url(${origin}/style)}</style>`,
    `![picture](${origin}/markdown) ![reference][r]\n\n[r]: ${origin}/reference`,
    "[script link](javascript:window.ran=true) [own link](/v1/sessions)",
  ].join("\n\n");
  model.options.summarize = () => hostile;
  const sessions = server.engine.sessions("default");
  await createChat(sessions, "chat");
  await sessions.configure("chat", { model: tag, metadata: { [tag]: tag } });
  await sessions.compact("chat", { customInstructions: "Any shape will do." });
  const image = { type: "image_url", image_url: { url: `${origin}/attachment` } };
  await sessions.append("chat", {
    format: "openai-chat",
    messages: [
      { role: "assistant", content: `${">".repeat(3000)} nested` },
      { role: "user", content: [{ type: "text", text: hostile }, image] },
      {
        role: "assistant",
        content: hostile,
        tool_calls: [{ id: "c", type: "function", function: { name: tag, arguments: hostile } }],
      },
      { role: "tool", tool_call_id: "c", content: hostile },
    ],
  });

  for (const view of ["conversation", "context", "tree", "recall?q=onerror"]) {
    await visit(`/sessions/chat/${view}`);
    await page
      .locator(`[data-tab=${view.split("?")[0]}] .main-pane`)
      .getByText(tag)
      .first()
      .waitFor();
    await page.locator(".summary-report").getByText("[image: picture").first().waitFor();
    await page.locator("details").evaluateAll((all) => all.forEach((one) => one.setAttribute("open", "")));
    // The page's own links stay within the session.
    const active = page.locator(
      ":is(.main-pane, .status-pane) :is(img, script, iframe, style, a:not([href^=http], [href^='#/sessions/chat/']))",
    );
    expect(await active.count()).toBe(0);
  }
  await visit("/");
  await page.getByRole("table").getByText(tag).first().waitFor();
  expect(await page.evaluate("window.ran")).toBeUndefined();

  // This request shows that the host can be reached, and comes after any that the text could have caused.
  await page.evaluate(`new Image().src = "${origin}/control"`);
  await eventually(() => paths).toContain("/control");
  expect(paths).toEqual(["/control"]);
});
