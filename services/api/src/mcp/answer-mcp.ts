import { type CallToolResult, createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import type { Engine } from "@turnfold/engine";
import { recallQuerySchema, TurnfoldError } from "@turnfold/protocol";
import { answerRecall, RECALL_DEFINITION, type RecallInput } from "@turnfold/protocol/recall-tool";
import type { FastifyRequest } from "fastify";
import { z } from "zod";

const { name, description, parameters } = RECALL_DEFINITION;
const { query, entryId, offset } = parameters.properties;

const INSTRUCTIONS = `Has the tool ${name}, which opens summarized or shortened parts of this conversation.`;

const inputSchema = z.object({
  handle: z.string().describe("The handle that the summary or a shortened message gives."),
  query: recallQuerySchema.shape.q.or(z.literal("")).optional().describe(query!.description),
  entryId: z.string().max(200).optional().describe(entryId!.description),
  offset: z.int().min(0).optional().describe(offset!.description),
});

export function answerMcp(engine: Engine, request: FastifyRequest): Promise<Response> {
  const { method, headers, body, caller } = request;
  const mcpHeaders = Object.entries(headers).flatMap(([header, value]): Array<[string, string]> =>
    /^(accept|content-type|mcp-.*)$/.test(header) ? [[header, String(value)]] : [],
  );
  // The tool never changes, so there is nothing to subscribe to.
  const handler = createMcpHandler(() => recallServer(engine, caller.tenant), { maxSubscriptions: 0 });
  return handler.fetch(new Request("http://localhost/mcp", { method, headers: mcpHeaders }), {
    parsedBody: body,
  });
}

function recallServer(engine: Engine, tenant: string): McpServer {
  const server = new McpServer(
    { name: "turnfold", version: "1" },
    // A client that defers tools shows the model nothing but the instructions, until it asks for more.
    { capabilities: { tools: { listChanged: false } }, instructions: INSTRUCTIONS },
  );
  const annotations = { readOnlyHint: true, openWorldHint: false };
  server.registerTool(name, { description, inputSchema, annotations }, (input) =>
    recall(engine, tenant, input),
  );
  return server;
}

async function recall(
  engine: Engine,
  tenant: string,
  input: RecallInput & { handle: string },
): Promise<CallToolResult> {
  try {
    const source = await engine.openHandle(tenant, input.handle.trim());
    return { content: [{ type: "text", text: await answerRecall(source, input) }] };
  } catch (error) {
    // The SDK would show the model any error's message.
    const text = error instanceof TurnfoldError ? `Recall failed: ${error.message}` : "Recall failed.";
    return { content: [{ type: "text", text }], isError: true };
  }
}
