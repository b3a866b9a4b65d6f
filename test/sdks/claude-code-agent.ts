/** Speaks to a gateway as Claude Code's gateway documentation says that it does. It is not Claude Code. */
import Anthropic from "@anthropic-ai/sdk";
import { PROVIDER_KEY, READ_TOOL } from "./book-task.ts";
import type { ProxyWorld } from "./proxy-world.ts";
import { textOf } from "./typescript-loops.ts";

export type Message = Anthropic.Beta.BetaMessageParam;
type Block = Anthropic.Beta.BetaContentBlockParam;

const MARKER = { cache_control: { type: "ephemeral", ttl: "1h" } } as const;

export const BETAS = ["interleaved-thinking-2025-05-14", "context-management-2025-06-27", "not-yet-invented"];

/** The API drops the first block, but only while it is first and on its own. */
export const SYSTEM_BLOCKS: Anthropic.Beta.BetaTextBlockParam[] = [
  { type: "text", text: "x-anthropic-billing-header: cc_version=2.1.323.a1b; cc_entrypoint=cli;" },
  { type: "text", text: "You are an agent in a terminal.", ...MARKER },
  { type: "text", text: "You read a book page by page.", ...MARKER },
];

export const SETTINGS = {
  model: "claude-opus-5-5",
  max_tokens: 1000,
  thinking: { type: "adaptive" },
  output_config: { effort: "high" },
  context_management: { edits: [{ type: "clear_thinking_20251015", keep: "all" }] },
  metadata: { user_id: "a-device" },
} satisfies Partial<Anthropic.Beta.MessageCreateParams>;

export interface AgentTool {
  definition: Anthropic.Beta.BetaTool;
  run(input: Record<string, unknown>): string | Promise<string>;
}

export const readTool = (textAt: (path: string) => string): AgentTool => ({
  definition: { name: READ_TOOL.name, input_schema: { ...READ_TOOL.schema, required: ["path"] } },
  run: ({ path }) => textAt(String(path)),
});

export const API_VERSION = "2023-06-01";

export function connect({ server, key }: ProxyWorld, sessionId: string, agentId?: string): Anthropic {
  return new Anthropic({
    baseURL: server.url,
    apiKey: PROVIDER_KEY,
    authToken: null,
    maxRetries: 0,
    defaultQuery: { beta: "true" },
    defaultHeaders: {
      "anthropic-version": API_VERSION,
      "x-claude-code-session-id": sessionId,
      "x-claude-code-agent-id": agentId,
      "x-turnfold-key": key,
    },
  });
}

/** With the system prompt's two, the markers on the two newest user messages use up the API's four. */
function withMarkers(history: readonly Message[]): Message[] {
  const marked = history.filter(({ role }) => role === "user").slice(-2);
  return history.map((message) => {
    if (!marked.includes(message)) return message;
    const { content } = message;
    const blocks: Block[] = typeof content === "string" ? [{ type: "text", text: content }] : content;
    return { ...message, content: blocks.with(-1, { ...blocks.at(-1)!, ...MARKER } as Block) };
  });
}

export function startAgent(client: Anthropic, tools: AgentTool[]) {
  const history: Message[] = [];
  const sessions = new Set<string | null>();
  const prompt = () => ({
    betas: BETAS,
    system: SYSTEM_BLOCKS,
    tools: tools.map(({ definition }) => definition),
    messages: withMarkers(history),
  });

  async function say(text: string, ...after: Message[]): Promise<string> {
    history.push({ role: "user", content: text }, ...after);
    for (;;) {
      const stream = client.beta.messages.stream({ ...SETTINGS, ...prompt() });
      const [{ response }, reply] = await Promise.all([stream.withResponse(), stream.finalMessage()]);
      sessions.add(response.headers.get("x-turnfold-session"));
      history.push({ role: "assistant", content: reply.content as Block[] });
      const call = reply.content.find((block) => block.type === "tool_use");
      if (!call) return textOf(reply);
      const tool = tools.find(({ definition }) => definition.name === call.name)!;
      const content = await tool.run(call.input as Record<string, unknown>);
      history.push({ role: "user", content: [{ type: "tool_result", tool_use_id: call.id, content }] });
    }
  }

  return { say, prompt, sessions };
}
