import { Bill, tokensIn } from "./bill.ts";
import { createMeasure } from "./measure-messages.ts";
import { noCompaction } from "./no-compaction.ts";
import type { Outcome, Outcomes } from "./outcome.ts";
import { piPolicy } from "./pi-policy.ts";
import type { Policy, PolicySetup } from "./policy.ts";
import type { Recording } from "./recording.ts";
import type { Terms } from "./terms.ts";
import { turnfoldPolicy } from "./turnfold-policy.ts";
import { usedNames } from "./used-names.ts";

/** Plays a recording under each policy. `onProgress` follows the engine's run, which takes nearly all the time. */
export async function comparePolicies(
  recording: Recording,
  terms: Terms,
  onProgress?: (callsDone: number) => void,
): Promise<Outcomes> {
  const { calls } = recording;
  const { contextWindow } = terms;
  const measure = createMeasure(recording.format);
  const used = usedNames(calls);

  async function play(
    create: (setup: PolicySetup) => Policy | Promise<Policy>,
    afterCall?: (callsDone: number) => void,
  ): Promise<Outcome> {
    const bill = new Bill(terms);
    const tally = {
      peakContext: 0,
      callsOverWindow: 0,
      summarizerCalls: 0,
      outOfViewCalls: 0,
      outOfViewNames: 0,
    };
    const paySummarizer = (inputTokens: number, outputTokens: number): void => {
      tally.summarizerCalls++;
      bill.addSummary(inputTokens, outputTokens);
    };
    const policy = await create({ recording, contextWindow, measure, paySummarizer });
    let tokensSent = 0;
    for (const [index, call] of calls.entries()) {
      const context = await policy.contextFor(call);
      const output = tokensIn(call.reply.map(({ message }) => measure(message)));
      await policy.addReply(call, { ...bill.addCall(context, call.at, output), output });

      const tokens = tokensIn(context);
      const outOfView = used[index]!.filter((name) => !context.findLast(({ text }) => text.includes(name)));
      tokensSent += tokens;
      tally.peakContext = Math.max(tally.peakContext, tokens);
      tally.callsOverWindow += Number(tokens > contextWindow);
      tally.outOfViewCalls += Number(outOfView.length > 0);
      tally.outOfViewNames += outOfView.length;
      afterCall?.(index + 1);
    }
    const counts = await policy.counts();
    return {
      bill: bill.contexts + bill.summaries,
      summarizerBill: bill.summaries,
      outputBill: bill.replies,
      calls: calls.length,
      meanContext: Math.round(tokensSent / calls.length),
      ...tally,
      ...counts,
    };
  }

  await using stack = new AsyncDisposableStack();
  return {
    turnfold: await play((setup) => turnfoldPolicy(setup, terms, stack), onProgress),
    pi: await play(piPolicy),
    none: await play(noCompaction),
  };
}
