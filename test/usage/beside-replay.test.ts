import { describe, expect, test } from "vitest";
import { readInput } from "../../services/cli/src/read-input.ts";
import { Bill, tokensIn } from "../../services/cli/src/replay/bill.ts";
import { createMeasure } from "../../services/cli/src/replay/measure-messages.ts";
import { piPolicy } from "../../services/cli/src/replay/pi-policy.ts";
import type { Policy, PolicySetup } from "../../services/cli/src/replay/policy.ts";
import { recordingOf } from "../../services/cli/src/replay/recording.ts";
import { termsFor } from "../../services/cli/src/replay/terms.ts";
import { turnfoldPolicy } from "../../services/cli/src/replay/turnfold-policy.ts";
import { corpusPath, hasCorpus } from "../support/corpus.ts";
import { isFullRun } from "../support/full-run.ts";

const FILES = ["pi-gpt-v3.jsonl", "anthropic-go.json", "openai-responses-go.json", "pi-refactor-v1.jsonl"];
const WINDOWS = [200_000, 1_000_000];

describe.skipIf(!hasCorpus).each(isFullRun ? FILES : FILES.slice(0, 1))("the estimate for %s", (file) => {
  test.each(WINDOWS)(
    "is near what a replay of Pi's compaction pays at a window of %i",
    { timeout: 600_000 },
    async (window) => {
      const recording = recordingOf(await readInput(corpusPath(file), undefined));
      const terms = termsFor(recording, { window, model: "claude-sonnet-4-6" });
      const measure = createMeasure(recording.format);

      async function play<Played extends Policy>(create: (setup: PolicySetup) => Played | Promise<Played>) {
        const bill = new Bill(terms);
        const paySummarizer = bill.addSummary.bind(bill);
        const policy = await create({ recording, contextWindow: window, measure, paySummarizer });
        for (const call of recording.calls) {
          const context = await policy.contextFor(call);
          const output = tokensIn(call.reply.map(({ message }) => measure(message)));
          await policy.addReply(call, { ...bill.addCall(context, call.at, output), output });
        }
        await policy.counts();
        return { policy, agent: bill.contexts + bill.replies, summaries: bill.summaries };
      }

      await using stack = new AsyncDisposableStack();
      const turnfold = await play((setup) => turnfoldPolicy(setup, terms, stack));
      const pi = await play(piPolicy);
      const { agent, dollarsWithoutTurnfold } = await turnfold.policy.cost();
      const replayed = pi.agent + pi.summaries;
      const figures = {
        counted: agent.dollars!,
        billed: turnfold.agent,
        estimated: dollarsWithoutTurnfold!,
        replayed,
      };
      console.log(
        file,
        window,
        ...Object.entries(figures).map(([name, dollars]) => `${name} $${dollars.toFixed(2)}`),
      );
      // A reply that was broken off has no usage, and the replay bills it.
      expect(agent.calls).toBe(recording.calls.filter(({ reply }) => !reply[0]?.view.unsent).length);
      expect(Math.abs(figures.counted / figures.billed - 1)).toBeLessThan(0.05);
      expect(Math.abs(figures.estimated / replayed - 1)).toBeLessThan(0.1);
    },
  );
});
