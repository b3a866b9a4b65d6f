import type { Section } from "../sections.ts";
import { CUES } from "./cues.ts";
import type { Excerpt } from "./excerpt.ts";
import { describeCall } from "./describe-call.ts";
import type { Action, Remark, Turn } from "./read-turns.ts";
import { leadOf, weightOf } from "./sentences.ts";
import { shorten } from "./shorten.ts";

/** A shorter sentence, such as "yes" or "go on", says nothing without its surroundings. */
export const MIN_WEIGHT = 25;
const MAX_TYPED_SENTENCES = 8;
/** A cue further into a line than this may be cut off with the rest. */
const CUE_CHARACTERS = 200;
const ASKED_WEIGHT = 90;
const ANSWER_WEIGHT = 140;
/** Tools that act on the world. Edits to files are left to the file lists. */
const ACTING_TOOL =
  /(?:^|[_.-])(?:book|cancel|create|delete|deploy|exchange|issue|modify|pay|post|refund|return|schedule|send|submit|transfer|update)(?:[_A-Z-]|$)/;
const BOOKKEEPING_TOOL = /plan|todo|task|file/i;

/** What stays true of these turns: rules, outcomes, decisions and facts. */
export function pickHistory(turns: readonly Turn[]): Excerpt[] {
  return turns.flatMap((turn) => [
    ...(turn.request ? pickFromRequest(turn.request) : []),
    ...pickOutcome(turn),
    ...turn.remarks.flatMap((remark) => pickFromRemark(remark, remark === turn.answer)),
    ...turn.actions.flatMap(pickAction),
    ...turn.notes.map(({ at, sentences }) => excerpt("context", leadOf(sentences, 200), at, 1.5)),
  ]);
}

const excerpt = (section: Section, text: string, at: number, base: number): Excerpt => ({
  section,
  text,
  at,
  score: base + at,
});

function pickFromRequest({ at, sentences }: Remark): Excerpt[] {
  return sentences.flatMap((sentence, index) => {
    if (CUES.question.test(sentence) || weightOf(sentence) < 12) return [];
    // A long message is mostly pasted, and there "never" and "must" describe more often than they order.
    const isTyped = sentences.length <= MAX_TYPED_SENTENCES || index === 0;
    if (CUES.order.test(sentence) || (isTyped && CUES.rule.test(sentence))) {
      return [excerpt("constraints", sentence, at, isTyped ? 2 : 1)];
    }
    return isTyped && CUES.decision.test(sentence) ? [excerpt("decisions", sentence, at, 1.5)] : [];
  });
}

function pickOutcome({ request, answer, actions }: Turn): Excerpt[] {
  if (!answer) return [];
  const statements = answer.sentences.filter((sentence) => !CUES.question.test(sentence));
  const outcome = leadOf(statements.length > 0 ? statements : answer.sentences, ANSWER_WEIGHT);
  const asked = request ? `“${shorten(leadOf(request.sentences, 50), ASKED_WEIGHT)}” → ` : "";
  // The more work a turn took, the more its outcome counts.
  const base = 1.2 + Math.min(1, Math.log2(1 + actions.length) / 4);
  return [{ ...excerpt("done", outcome, answer.at, base), preface: asked }];
}

function pickFromRemark({ at, sentences }: Remark, isAnswer: boolean): Excerpt[] {
  return sentences.flatMap((sentence) => {
    if (weightOf(sentence) < MIN_WEIGHT || /[:：?？]$/.test(sentence)) return [];
    const opening = sentence.slice(0, CUE_CHARACTERS);
    if (CUES.next.test(opening)) return [];
    const isSpecific = CUES.specific.test(opening);
    const base = 0.5 + (isAnswer ? 0.4 : 0) + (isSpecific ? 0.4 : 0);
    if (CUES.decision.test(opening)) return [excerpt("decisions", sentence, at, base)];
    if (CUES.intent.test(opening)) return [];
    if (CUES.result.test(opening)) return [excerpt("done", sentence, at, base - 0.3)];
    return isSpecific ? [excerpt("context", sentence, at, base)] : [];
  });
}

function pickAction({ at, call, output, failed }: Action): Excerpt[] {
  const acted =
    output !== undefined && !failed && ACTING_TOOL.test(call.name) && !BOOKKEEPING_TOOL.test(call.name);
  return acted ? [excerpt("done", describeCall(call), at, 1.5)] : [];
}
