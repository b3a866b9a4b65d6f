import type { FastifyReply, FastifyRequest } from "fastify";
import type { Api, ApiContext } from "../api-context.ts";

export function mcpRoutes(app: Api, { engine }: ApiContext): void {
  const config = { bodyBytes: 64 * 1024 };
  async function handler(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    // The SDK is large, and most servers are never asked.
    const { answerMcp } = await import("../mcp/answer-mcp.ts");
    return reply.send(await answerMcp(engine, request));
  }

  const summary = "MCP over streamable HTTP, stateless, with the tool recall";
  app.post("/mcp", { config, schema: { summary } }, handler);
  // Clients ask for a stream of notices, or to end their session. The SDK tells them that there is neither.
  app.route({ method: ["GET", "DELETE"], url: "/mcp", config, schema: { hide: true }, handler });
}
