/** Large and odd inputs. Each throws if an answer is not one that a caller could act on. */
import type { Message } from "@turnfold/protocol";
import type { Random } from "../../faults/random.ts";
import type { Caller } from "./caller.ts";
import { base64, TEXTS } from "./texts.ts";
import { visitAdminRoutes } from "./visit-admin-routes.ts";
import { visitRoutes } from "./visit-routes.ts";

export { Caller } from "./caller.ts";
export { seededRandom } from "../../faults/random.ts";

export interface StrainOptions {
  caller: Caller;
  random: Random;
  /** 1 is full size, at which the server is meant to have a heap of 512 MB. */
  scale: number;
}

type Strain = (options: StrainOptions) => Promise<void>;

export const SMALL_HEAP = "--max-old-space-size=512";

const MB = 1_000_000;
const format = "openai-chat";
const times = <Item>(count: number, item: (index: number) => Item): Item[] =>
  Array.from({ length: Math.ceil(count) }, (_, index) => item(index));
const user = (content: unknown): Message => ({ role: "user", content });
const chatter = (count: number): Message[] =>
  times(count, (index) => ({ role: index % 2 ? "assistant" : "user", content: `m${index}` }));

const exchange = (id: string, input: string, content: unknown): Message[] => [
  {
    role: "assistant",
    tool_calls: [{ id, type: "function", function: { name: "query", arguments: input } }],
  },
  { role: "tool", tool_call_id: id, content },
];

const turn = (index: number, random: Random): Message[] => [
  user(`Question ${index}?`),
  ...exchange(`call${index}`, "{}", TEXTS.csv(6000, random)),
  { role: "assistant", content: `Answer ${index}.` },
];

/** Stores messages, and then turns past the limit, so that they are shortened, folded and summarized. */
async function converse({ caller, random }: StrainOptions, id: string, messages: Message[]): Promise<void> {
  await caller.send(`PUT /v1/sessions/${id}`, { contextWindow: 32_000 });
  await caller.append(id, [user("Begin."), ...messages]);
  for (let index = 0; index < 10; index += 2) {
    await caller.append(id, [...turn(index, random), ...turn(index + 1, random)]);
    // A message of very many parts cannot be shortened enough, until it is old enough to be summarized.
    await caller.send(`GET /v1/sessions/${id}/context`, undefined, ["ok", "cannot_fit"]);
  }
  await visitRoutes(caller, id);
}

const PLACES: Record<string, (text: string) => Message[]> = {
  result: (text) => exchange("large", "{}", text),
  arguments: (text) => exchange("large", text, "Done."),
  words: (text) => [user(text), { role: "assistant", content: "Noted." }],
};

export const STRAINS: Record<string, Strain> = {
  "a CSV of 50 MB as a result": (options) =>
    converse(options, "csv", PLACES.result!(TEXTS.csv(50 * MB * options.scale, options.random))),

  ...Object.fromEntries(
    Object.entries(TEXTS).map(([kind, textOf]): [string, Strain] => [
      `9 MB of ${kind} as a result, as arguments and as words`,
      async (options) => {
        const text = textOf(9 * MB * options.scale, options.random);
        if (options.scale < 1)
          return converse(
            options,
            "text",
            Object.values(PLACES).flatMap((place) => place(text)),
          );
        for (const [id, place] of Object.entries(PLACES)) await converse(options, id, place(text));
      },
    ]),
  ),

  "a message of 1,000 base64 parts": (options) => {
    const text = base64(20_000, options.random);
    const parts = times(1000 * options.scale, (index) => ({ type: "text", text: `${index}${text}` }));
    return converse(options, "parts", exchange("large", "{}", parts));
  },

  "a message of 33,000 tiny parts": (options) => {
    const parts = times(33_000 * options.scale, (index) => ({ type: "text", text: `p${index}` }));
    return converse(options, "tiny-parts", [user(parts)]);
  },

  "a message that holds 19,000 records": (options) => {
    const rows = times(19_000 * options.scale, (id) => ({
      id,
      name: `row ${id}`,
      paid: true,
      total: id / 4,
    }));
    return converse(options, "records", [user([{ type: "table", rows }])]);
  },

  async "tool traffic that fills a window of 500,000 tokens"({ caller, random, scale }) {
    const contextWindow = Math.max(32_000, 500_000 * scale);
    await caller.send("PUT /v1/sessions/folded", { contextWindow });
    const turns = times(contextWindow / 2500, (index) => turn(index, random));
    await caller.append("folded", turns.flat());
    await visitRoutes(caller, "folded");
  },

  async "130 images of 4 MB"({ caller, random, scale }) {
    const data = base64(4 * MB * scale, random);
    for (let index = 0; index < 130; index++) {
      const image = { type: "image_url", image_url: { url: `data:image/png;base64,${data}` } };
      await caller.append("images", [user([image]), { role: "assistant", content: `Image ${index}.` }]);
    }
    const { bytes } = await caller.send("GET /v1/sessions/images/export");
    if (bytes < 130 * data.length) throw new Error("The export lacks images");
    await visitRoutes(caller, "images");
  },

  async "a body of 64 MB"({ caller, random, scale }) {
    const messages = [user("Begin."), ...PLACES.result!(base64(64 * MB * scale, random))];
    await caller.send("POST /v1/sessions/body/context", { format, contextWindow: 32_000, messages });
    await caller.send("DELETE /v1/sessions/body");
  },

  async "eight bodies of 60 MB at once"({ caller, random, scale }) {
    const body = JSON.stringify({ format, messages: [user(base64(60 * MB * scale, random))] });
    await Promise.all(
      times(8, async (index) => {
        const path = `/v1/sessions/at-once-${index}`;
        const { status } = await caller.send(`POST ${path}/messages`, body, ["ok", "rate_limited"]);
        if (status === 200) await caller.send(`DELETE ${path}`);
      }),
    );
  },

  async "a message of 60 MB that many read at once"({ caller, random, scale }) {
    const path = "/v1/sessions/shared";
    const messages = PLACES.result!(base64(60 * MB * scale, random));
    await caller.send(`POST ${path}/messages`, { format, messages, ids: ["call", "result"] });
    await caller.send(`POST ${path}/labels`, { targetId: "call", label: "after" });
    const reads = ["entries/result", "entries/result/text", "context"];
    await Promise.all([
      ...times(9, (index) =>
        caller.send(`GET ${path}/${reads[index % 3]}`, undefined, ["ok", "rate_limited"]),
      ),
      ...times(9, () => caller.peek(`GET ${path}/events?after=0`, "label")),
    ]);
    await caller.send(`DELETE ${path}`);
  },

  async "50,000 tiny messages as a history, which is then rearranged"({ caller, random, scale }) {
    const messages = chatter(50_000 * scale);
    const request = { format, contextWindow: 32_000, reply: "plan" };
    const repeats = messages.map((message, index) =>
      index % 50 ? { ...message, content: `m${random(4)}` } : message,
    );
    for (const history of [messages, messages.slice(100), repeats, repeats.toReversed()])
      await caller.send("POST /v1/sessions/history/context", { ...request, messages: history });
    await visitRoutes(caller, "history");
  },

  async "a large history through the proxy"({ caller, random, scale }) {
    const messages = [
      user("Begin."),
      ...PLACES.result!(TEXTS.csv(30 * MB * scale, random)),
      ...turn(0, random),
    ];
    await caller.send("PUT /v1/sessions/proxied", { contextWindow: 32_000 });
    await caller.send("POST /v1/sessions/proxied/chat/completions", { model: "agent", messages });
    await caller.send("DELETE /v1/sessions/proxied");
  },

  async "30 MB through the proxy's other routes"({ caller, random, scale }) {
    const text = TEXTS.csv(30 * MB * scale, random);
    const call = { model: "gpt-4o", max_tokens: 100 };
    const requests = {
      "chat/completions": { messages: [user(text)] },
      responses: { input: text },
      messages: { messages: [user(text)] },
    };
    for (const [path, history] of Object.entries(requests)) {
      await caller.passOn(`POST /v1/${path}`, { ...call, ...history });
      await caller.passOn(`POST /v1/sessions/other/${path === "messages" ? "v1/" : ""}${path}`, {
        ...call,
        ...history,
      });
      await caller.send("DELETE /v1/sessions/other");
    }
    await caller.send("POST /v1/messages", { ...call, messages: [user([text])] }, ["invalid_request"]);
    await caller.refused("POST /v1/responses", { input: times(50_001, () => 1) }, "limits.requestMessages");
    for (const path of ["messages/count_tokens", "responses/input_tokens", "responses/compact", "embeddings"])
      await caller.passOn(`POST /v1/${path}`, { ...call, input: text });
    for (const path of ["models", `models/${"m".repeat(8000)}`]) await caller.passOn(`GET /v1/${path}`);
    await caller.refused(
      "POST /mcp",
      times(100_000, () => ({})),
      "limit",
    );
  },

  async "a message of 30 MB, copied by each export"({ caller, random, scale }) {
    await caller.append("copied", PLACES.result!(TEXTS.csv(30 * MB * scale, random)));
    for (const format of ["pi", "log"] as const) await caller.copy("copied", format);
    await caller.send("DELETE /v1/sessions/copied");
  },

  async "a file of 100 MB, one of a single record, and two of empty records"({ caller, random, scale }) {
    const line = exchange("call", "{}", TEXTS.csv(20_000, random)).map((message) => JSON.stringify(message));
    const file = `${JSON.stringify(user("Begin."))}\n${`${line.join("\n")}\n`.repeat(5000 * scale)}`;
    await caller.send("POST /v1/sessions/file/import", file);
    await visitRoutes(caller, "file");
    await caller.send("POST /v1/sessions/record/import", chatter(50_000 * scale));
    await caller.send("DELETE /v1/sessions/record");
    for (const empty of [TEXTS["empty records"](200 * MB * scale), "{}\n".repeat(60 * MB * scale)])
      await caller.send("POST /v1/sessions/empty/import", empty, ["too_large", "invalid_request"]);
  },

  async "lists and settings past their limits"({ caller, scale }) {
    const path = "/v1/sessions/refused";
    const ones = (count: number): string => `{"format":"${format}","messages":[${"1,".repeat(count)}1]}`;
    for (const route of ["messages", "context", "chat/completions"]) {
      await caller.refused(`POST ${path}/${route}`, ones(Math.max(2, 5 * scale) * MB), "limits.bodyValues");
      await caller.refused(
        `POST ${path}/${route}`,
        ones(Math.max(50_000, MB * scale)),
        "limits.requestMessages",
      );
    }
    await caller.refused(`POST ${path}/messages`, ones(49_000 * scale), "must be an object");
    await caller.refused(
      `POST ${path}/messages`,
      { format, messages: chatter(Math.max(50_001, 900_000 * scale)) },
      "limits.",
    );
    const parts = times(Math.max(34_000, 600_000 * scale), () => ({ type: "text", text: "a" }));
    await caller.refused(
      `POST ${path}/messages`,
      { format, messages: [user(parts)] },
      "limits.messageValues",
    );
    const large = "x".repeat(Math.max(0.3, 30 * scale) * MB);
    for (let index = 0; index < 35 * scale; index++)
      await caller.refused(
        `PUT ${path}`,
        { settings: { compaction: { fileTools: { read: [large] } } } },
        "settings",
      );
    await caller.refused(`PUT ${path}`, { system: " ".repeat(8 * MB) }, "system");
  },

  async "large bodies and long queries on the routes of no session"({ caller, scale }) {
    const long = "x".repeat(8000);
    for (const path of [
      "healthz",
      "readyz",
      "metrics",
      "openapi.json",
      "v1/me",
      "v1/usage",
      "v1/overview",
      "v1/fleet",
    ])
      await caller.send(`GET /${path}?q=${long}`, undefined, ["ok", "forbidden"]);
    for (const path of ["login", "logout"])
      await caller.refused(
        `POST /v1/${path}`,
        { key: long.repeat(Math.ceil(1000 * scale)) },
        "limits.bodyBytes",
      );
    await visitAdminRoutes(caller, long.repeat(Math.ceil(10_000 * scale)));
  },

  async "100 prompts of 7 MB"({ caller, scale }) {
    const system = " ".repeat(7 * MB * scale);
    const paths = times(100 * scale, (index) => `/v1/sessions/prompt-${index}`);
    for (const path of paths) await caller.send(`PUT ${path}`, { system });
    for (const path of paths) await caller.send(`DELETE ${path}`);
  },
};
