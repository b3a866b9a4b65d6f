import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Store } from "@turnfold/engine";
import { messageOf } from "@turnfold/protocol";
import { IdentifiedResponse, type Telemetry } from "@turnfold/telemetry";

export interface StatusAddress {
  port: number;
  /** Loopback by default, because these routes take no key. */
  host?: string;
}

export interface StatusServer {
  url: string;
  close(): Promise<void>;
}

/** Serves `/healthz`, `/readyz` and this process's `/metrics`. */
export async function startStatusServer(
  store: Store,
  { registry }: Telemetry,
  { port, host = "127.0.0.1" }: StatusAddress,
): Promise<StatusServer> {
  const json = (status: number, body: object): Reply => [status, "application/json", JSON.stringify(body)];

  async function answer(path: string | undefined): Promise<Reply> {
    if (path === "/metrics") return [200, registry.contentType, await registry.metrics()];
    if (path === "/healthz") return json(200, { status: "ok" });
    if (path === "/readyz") {
      const [{ warnings }] = await Promise.all([store.check(), store.assertWritable()]);
      return json(200, { status: "ok", warnings });
    }
    return json(404, {
      error: { code: "not_found", message: "A worker serves /healthz, /readyz and /metrics" },
    });
  }

  const server = createServer({ ServerResponse: IdentifiedResponse }, (request, response) => {
    void answer(request.url?.split("?")[0])
      .catch((error: unknown) =>
        json(503, { error: { code: "store_unavailable", message: messageOf(error) } }),
      )
      .then(([status, contentType, body]) =>
        response.writeHead(status, { "content-type": contentType }).end(body),
      );
  });
  await once(server.listen(port, host), "listening");
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

type Reply = [status: number, contentType: string, body: string];
