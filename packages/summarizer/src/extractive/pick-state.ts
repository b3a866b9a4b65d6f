import type { Section } from "../sections.ts";
import { CUES } from "./cues.ts";
import type { Excerpt } from "./excerpt.ts";
import type { Phrases } from "./phrases.ts";
import { describeCall } from "./describe-call.ts";
import { INTRODUCES } from "./prose-lines.ts";
import type { Action, Turn } from "./read-turns.ts";
import { leadOf } from "./sentences.ts";

const RECENT_ACTIONS = 3;
const RECENT_ANSWERS = 3;
const TELLING_LINE = /error|fail|fatal|panic|denied|not found|cannot|错误|失败/i;

/** Where the work stood when the span ended: what was under way, stuck or planned. */
export function pickState(turns: readonly Turn[], phrases: Phrases): Excerpt[] {
  const turn = turns.at(-1);
  if (!turn) return [];
  const excerpts: Excerpt[] = [];
  const add = (section: Section, text: string): void => {
    excerpts.push({ section, text, at: 1 + excerpts.length, score: 5 - excerpts.length / 100 });
  };

  const said = turn.remarks.at(-1)?.sentences ?? [];
  const recent = turn.answer ? [] : turn.actions.slice(-RECENT_ACTIONS);
  if (!turn.answer && said.length > 0) add("inProgress", phrases.lastSaid + leadOf(said, 200));
  const calls = new Set(recent.map(({ call }) => describeCall(call)));
  if (calls.size > 0) add("inProgress", phrases.lastCalls + [...calls].join("; "));
  if (turn.request && said.length + turn.actions.length === 0) {
    add("nextSteps", phrases.unanswered + leadOf(turn.request.sentences, 100));
  }

  const last = recent.findLast(({ output }) => output !== undefined);
  if (last?.failed) add("blocked", `${describeCall(last.call)}: ${tellingLine(last.output ?? "")}`);
  for (const step of openSteps(turns.flatMap(({ actions }) => actions))) add("nextSteps", step);
  for (const sentence of said) {
    if (CUES.obstacle.test(sentence)) add("blocked", sentence);
    else if (turn.answer && CUES.question.test(sentence)) add("nextSteps", phrases.asked + sentence);
    else if (isPlan(sentence)) add("nextSteps", sentence);
  }
  for (const plan of earlierPlans(turns.slice(0, -1))) add("nextSteps", phrases.plannedEarlier + plan);
  return excerpts;
}

function earlierPlans(turns: readonly Turn[]): string[] {
  const answers = turns.flatMap(({ answer }) => answer ?? []).slice(-RECENT_ANSWERS);
  const plans = answers.map(({ sentences }) => sentences.filter(isPlan));
  return plans.findLast((found) => found.length > 0) ?? [];
}

const isPlan = (sentence: string): boolean => CUES.next.test(sentence) && !INTRODUCES.test(sentence);

function tellingLine(output: string): string {
  const lines = output.slice(0, 4000).trim().split("\n");
  return lines.find((line) => TELLING_LINE.test(line)) ?? lines[0] ?? "";
}

/** The unfinished items of the newest to-do list that the agent gave to a planning tool. */
function openSteps(actions: readonly Action[]): string[] {
  for (const { call } of actions.toReversed()) {
    const list = Object.values(call.input ?? {}).find(isStepList);
    if (!list) continue;
    return list
      .filter(({ status }) => /pending|progress|todo/i.test(status))
      .flatMap(
        (item) =>
          [item.content, item.step, item.title, item.description].find((text) => typeof text === "string") ??
          [],
      );
  }
  return [];
}

function isStepList(value: unknown): value is Array<{ status: string } & Record<string, unknown>> {
  return Array.isArray(value) && value.length > 0 && value.every((item) => typeof item?.status === "string");
}
