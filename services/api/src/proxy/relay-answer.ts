import type { OutgoingHttpHeaders } from "node:http";
import type { ProviderError } from "@turnfold/protocol";
import { fieldsOf } from "@turnfold/protocol/json";
import { type Rejectable, withLaterUsage } from "@turnfold/protocol/model-calls";
import { commentFrame, eventFrame } from "../events/sse-frames.ts";
import type { Bill } from "./bill.ts";
import type { StreamItem, UpstreamAnswer } from "./call-upstream.ts";
import type { CallerOutlet } from "./caller-outlet.ts";
import { type Dialect, type Fields } from "./dialects/dialect.ts";
import { parseFields, rejectionIn } from "./read-provider-error.ts";

export interface Relay extends Rejectable<ProviderError> {
  dialect: Dialect;
  outlet: CallerOutlet;
  /** For the caller. */
  headers: OutgoingHttpHeaders;
  bill: Bill | undefined;
  /** The proxy asked for the usage and the caller did not. */
  hidesUsage: boolean;
  /** For a rejection that comes too late to be retried. */
  recordRejection(rejection: ProviderError): Promise<unknown>;
  reportUsage(usage: object): Promise<void>;
  /** Called once for an answer with usage, however it ends. */
  meterUsage(usage: object): void;
}

/**
 * Gives the caller an answer, unless it is a rejection that will be retried. All is recorded before the answer's
 * end is sent, so that the caller's next request cannot overtake it.
 */
export function relayAnswer(answer: UpstreamAnswer, relay: Relay): Promise<void> {
  return "body" in answer
    ? relayWhole(answer.status, answer.body, relay)
    : relayStream(answer.batches, relay);
}

async function relayWhole(status: number, body: Buffer, relay: Relay): Promise<void> {
  const text = body.toString();
  const fields = parseFields(text);
  const facts =
    status >= 400
      ? { rejection: { ...rejectionIn(fields, text), status } }
      : relay.dialect.read(() => fields);
  const usage = facts.usage ? fieldsOf(facts.usage) : undefined;
  if (usage) relay.meterUsage(usage);
  relay.bill?.add(fields);
  await relay.bill?.settle(facts.rejection && !usage ? "refused" : { usage, isWhole: true });
  if (facts.rejection && (await relay.reportRejection(facts.rejection))) return;
  if (usage) await relay.reportUsage(usage);
  relay.outlet.sendWhole(status, relay.headers, body);
}

async function relayStream(batches: AsyncIterable<StreamItem[]>, relay: Relay): Promise<void> {
  const { dialect, outlet, bill } = relay;
  let usage: object | undefined;
  let finishing: Promise<unknown> | undefined;
  const finish = (): Promise<unknown> => {
    if (usage && !finishing) relay.meterUsage(usage);
    return (finishing ??= Promise.all([
      bill?.settle({ usage, isWhole: true }),
      usage && relay.reportUsage(usage),
    ]));
  };

  outlet.beginStream(relay.headers);
  try {
    for await (const batch of batches) {
      let frames = "";
      for (const item of batch) {
        const isUntouched = !outlet.hasEvents && !frames;
        if ("comment" in item) {
          if (isUntouched) outlet.sendPing(commentFrame(item.comment));
          else frames += commentFrame(item.comment);
          continue;
        }
        let fields: Fields | undefined;
        const parsed = (): Fields => (fields ??= parseFields(item.data));
        const { usage: reported, rejection, stage } = dialect.read(parsed, item);
        if (reported) usage = withLaterUsage(usage, fieldsOf(reported));
        bill?.add(parsed());

        if (rejection && isUntouched) {
          outlet.pause();
          if (!usage) await bill?.settle("refused");
          if (await relay.reportRejection(rejection)) return;
        } else if (rejection || stage === "end") {
          await outlet.sendEvents(frames);
          frames = "";
          if (rejection) await relay.recordRejection(rejection);
        }
        // SDKs stop reading here, without waiting for the connection to end.
        if (stage === "end") await finish();

        const data = relay.hidesUsage && item.data.includes('"usage"') ? withoutUsage(parsed()) : item.data;
        const frame = data === undefined ? "" : eventFrame({ ...item, data });
        if (isUntouched && stage === "ping") outlet.sendPing(frame);
        else if (isUntouched && stage === "opening") outlet.holdOpening(frame);
        else frames += frame;
      }
      await outlet.sendEvents(frames);
    }
    await finish();
    outlet.end();
  } finally {
    outlet.pause();
    if (usage && !finishing) relay.meterUsage(usage);
    await bill?.settle({ usage, isWhole: false });
  }
}

/** Asking for usage adds a `usage` field to every chunk, and one last chunk with no choices. */
function withoutUsage({ usage, ...chunk }: Fields): string | undefined {
  const hasChoices = Array.isArray(chunk.choices) && chunk.choices.length > 0;
  return usage && !hasChoices && !chunk.error ? undefined : JSON.stringify(chunk);
}
