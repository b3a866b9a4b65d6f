import type { ServerResponse } from "node:http";
import { checkKeyAndModel, scaled } from "./admit.ts";
import { anthropic } from "./anthropic.ts";
import { countTurns } from "./count.ts";
import type { StandInOptions, StandInRequest } from "./options.ts";

/** Anthropic's token counting, which needs no output cap and knows no window. */
export function answerCount(
  request: StandInRequest,
  response: ServerResponse,
  options: StandInOptions,
): void {
  request.kind = "count";
  checkKeyAndModel(request, options);
  request.turns = anthropic.read({ ...request.body, max_tokens: 1 });
  request.inputTokens = scaled(countTurns(request.turns, request.body.tools), options);
  request.status = 200;
  response.writeHead(200, { "content-type": "application/json" });
  response.end(JSON.stringify({ input_tokens: request.inputTokens }));
}
