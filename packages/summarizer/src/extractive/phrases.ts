/** The few words that are not the conversation's own. */
export interface Phrases {
  notice: string;
  laterRequest: string;
  unanswered: string;
  lastSaid: string;
  lastCalls: string;
  plannedEarlier: string;
  asked: string;
  resume: string;
}

const ENGLISH: Phrases = {
  notice: "This summary is extractive: excerpts picked without a model.",
  laterRequest: "Later request: ",
  unanswered: "Not yet answered: ",
  lastSaid: "Last said: ",
  lastCalls: "Last calls: ",
  plannedEarlier: "Planned earlier, may be done: ",
  asked: "The user was asked: ",
  resume: "Continue from the messages that follow.",
};

const CHINESE: Phrases = {
  notice: "本摘要为抽取式（extractive）：摘自原文，未经模型改写。",
  laterRequest: "后来的请求：",
  unanswered: "尚未答复：",
  lastSaid: "最后的说明：",
  lastCalls: "最近的调用：",
  plannedEarlier: "先前的计划（可能已完成）：",
  asked: "已向用户提问：",
  resume: "从后面的消息继续。",
};

export const ALL_PHRASES: readonly Phrases[] = [ENGLISH, CHINESE];

export function phrasesFor(sample: string): Phrases {
  const count = (script: RegExp): number => sample.match(script)?.length ?? 0;
  const isChinese = count(/\p{sc=Han}/gu) * 6 > count(/[a-z]/gi) && count(/\p{sc=Hiragana}/gu) === 0;
  return isChinese ? CHINESE : ENGLISH;
}
