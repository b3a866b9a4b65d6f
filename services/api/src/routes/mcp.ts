import type { Api, ApiContext } from "../api-context.ts";

export function mcpRoutes(app: Api, { engine }: ApiContext): void {
  app.route({
    // Clients ask with GET for a stream of notices, and the SDK tells them that there is none.
    method: ["POST", "GET", "DELETE"],
    url: "/mcp",
    schema: { summary: "MCP over streamable HTTP, stateless, with the tool recall" },
    async handler(request, reply) {
      // The SDK is large, and most servers are never asked.
      const { answerMcp } = await import("../mcp/answer-mcp.ts");
      return reply.send(await answerMcp(engine, request));
    },
  });
}
