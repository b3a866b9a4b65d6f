import { createClient } from "@turnfold/client";

type Fault = "lose_answer" | "refuse" | "hang" | Response;

/** A client whose way to a real server can be made to fail. */
export function clientOverBadNetwork(baseUrl: string, options: { timeoutMs?: number } = {}) {
  const requests: Array<{ url: string; method: string; headers: Headers }> = [];
  let connections = new AbortController();
  const network = {
    requests,
    /** One for each coming request. */
    faults: [] as Fault[],
    standingFault: undefined as Fault | undefined,
    dropConnections() {
      connections.abort(new Error("connection reset"));
      connections = new AbortController();
    },
  };
  const client = createClient({
    baseUrl,
    ...options,
    async fetch(url, init = {}) {
      requests.push({ url: url as string, method: init.method ?? "GET", headers: new Headers(init.headers) });
      const fault = network.faults.shift() ?? network.standingFault;
      const signal = AbortSignal.any([init.signal as AbortSignal, connections.signal]);
      if (fault instanceof Response) return fault;
      if (fault === "refuse") throw new TypeError("fetch failed");
      if (fault === "hang") await new Promise((resolve) => signal.addEventListener("abort", resolve));
      const response = await fetch(url, { ...init, signal });
      if (fault === "lose_answer") throw new TypeError("fetch failed");
      return response;
    },
  });
  return { client, network };
}
