import { proseOf, textOf } from "@turnfold/core";
import type { Reply } from "@turnfold/test/stand-in";
import { z } from "zod";
import { readRecordedSessions } from "../inputs/recorded-session.ts";

/** The first `steps` model calls of a corpus session. */
export interface Recording {
  file: string;
  steps: number;
}

/** A recorded session as any framework can run it. Reasoning and images are left out. */
export interface Script {
  prompts: string[];
  replies: Reply[];
  results: string[];
}

export const SYSTEM = "You work on the user's task with the tool that you have.";

/** Every recorded call goes through this one tool, so that no framework can run a recorded command. */
export const TOOL = {
  name: "replay",
  description: "Returns what a recorded tool call returned.",
  schema: z.object({ call: z.number(), tool: z.string(), input: z.string() }),
};

export const resultOf = ({ results }: Script, input: unknown): string =>
  results[TOOL.schema.parse(input).call] || "(no output)";

interface Step {
  prompt: string;
  text: string;
  calls: Array<{ name: string; input: unknown }>;
}

let sessions: ReturnType<typeof readRecordedSessions> | undefined;

export function readScript({ file, steps: mostSteps }: Recording): Script {
  const views = (sessions ??= readRecordedSessions()).get(file)?.views;
  if (!views) throw new Error(`The corpus has no ${file}`);
  const steps: Step[] = [];
  const results: string[] = [];
  const callNumbers = new Map<string, number>();
  let prompt = "";
  for (const [index, view] of views.entries()) {
    if (view.role === "assistant") {
      if (views[index - 1]?.role !== "assistant") steps.push({ prompt, text: "", calls: [] });
      steps.at(-1)!.text += proseOf(view);
      prompt = "";
    } else if (view.role !== "system") prompt += proseOf(view);
    for (const part of view.parts) {
      if (part.type === "toolCall") {
        const call = results.push("") - 1;
        callNumbers.set(part.id, call);
        steps.at(-1)?.calls.push({
          name: TOOL.name,
          input: { call, tool: part.name, input: JSON.stringify(part.input) },
        });
      }
      const answered = part.type === "toolResult" ? callNumbers.get(part.callId) : undefined;
      if (answered !== undefined) results[answered] = textOf([part]);
    }
  }
  return { ...inTurns(steps.slice(0, mostSteps)), results };
}

/** A tool loop ends on a reply without calls, so one is added where the user cut in or the recording stops. */
function inTurns(steps: readonly Step[]): Pick<Script, "prompts" | "replies"> {
  const prompts: string[] = [];
  const replies: Reply[] = [];
  let turnIsOpen = false;
  for (const [index, { prompt, text, calls }] of steps.entries()) {
    if (!turnIsOpen) prompts.push(prompt || "Go on.");
    replies.push(calls.length > 0 ? { text, toolCalls: calls } : text || "Done.");
    turnIsOpen = calls.length > 0 && steps[index + 1]?.prompt === "";
    if (calls.length > 0 && !turnIsOpen) replies.push("Done.");
  }
  return { prompts, replies };
}
