import { expect, test } from "vitest";
import { call, fill, PATIENTLY, refusal, serverForTest, serverWithModel } from "./requests.ts";

test("a full Redis is not ready, and only the log has its address", async () => {
  const server = await serverForTest({ store: "redis" });
  const redis = server.redis!;
  await redis.command("CONFIG", "SET", "maxmemory", 1);
  expect(await call(server, "GET /readyz")).toMatchObject(
    refusal(503, "store_unavailable", "Redis is unavailable (OOM)"),
  );
  await redis.command("CONFIG", "SET", "maxmemory", 0, "appendfsync", "no");
  expect((await call(server, "GET /readyz")).json.warnings).toEqual([
    expect.stringMatching(/^Redis has appendfsync no/),
  ]);

  await redis.kill();
  await expect
    .poll(() => call(server, "GET /v1/sessions/s"), PATIENTLY)
    .toMatchObject(refusal(503, "store_unavailable", "Redis is unavailable"));
  expect(server.logs.join("")).toContain(`Redis at 127.0.0.1:${redis.port}`);
});

test("only the log has the address of a summarizer that fails", async () => {
  const { server, model } = await serverWithModel();
  model.failAlways({ status: 401 });
  await fill(server, "s");
  expect(await call(server, "POST /v1/sessions/s/compact")).toMatchObject(
    refusal(502, "summarizer_failed", expect.stringMatching(/^(?!.*127\.0).*refused the API key/)),
  );
  expect(server.logs.join("")).toContain(model.url);
});
