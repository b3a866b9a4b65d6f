/**
 * The stand-in as a process that plays recordings. An agent's model name, `FILE STEPS RUN`, picks one. After its
 * last reply, the process prints the time from each reply to the next request: all that the agent's side took.
 */
import { type Reply, type StandInRequest, startStandIn, writeSummary } from "@turnfold/test/stand-in";
import { TextSource } from "../inputs/synthetic-text.ts";
import { readScript } from "./script.ts";

const SUMMARY_TOKENS = 1200;
const OBSERVATIONS = 12;

interface Playback {
  replies: Reply[];
  gapsMs: number[];
  repliedAt?: number;
}

const playbacks = new Map<string, Playback>();
const text = new TextSource("observer");

function playbackOf(model: string): Playback {
  const [file = "", steps] = model.split(" ");
  const playback = playbacks.get(model) ?? {
    replies: readScript({ file, steps: Number(steps) }).replies,
    gapsMs: [],
  };
  playbacks.set(model, playback);
  return playback;
}

/** The stand-in asks this once it has parsed a request and before it counts it, so it also marks the arrival. */
function isSummaryRequest({ model }: StandInRequest): boolean {
  if (model === "summarizer" || model === "observer") return true;
  const { gapsMs, repliedAt } = playbackOf(model);
  if (repliedAt !== undefined) gapsMs.push(performance.now() - repliedAt);
  return false;
}

function reply({ model }: StandInRequest): Reply {
  const playback = playbackOf(model);
  const next = playback.replies.shift();
  if (next === undefined) throw new Error("The agent asked for more steps than were recorded");
  if (playback.replies.length === 0) console.log(`${model} ${JSON.stringify(playback.gapsMs)}`);
  playback.repliedAt = performance.now();
  return next;
}

/** In the form that Mastra's observer is asked for. */
function observe(): string {
  const lines = Array.from({ length: OBSERVATIONS }, () => `* 🟡 (12:00) ${text.prose(20)}`);
  return `<observations>\nDate: Jan 1, 2026\n${lines.join("\n")}\n</observations>`;
}

const standIn = await startStandIn({
  // An agent without compaction must get through the recording too.
  contextWindow: 2_000_000,
  maxOutputTokens: 200_000,
  isSummaryRequest,
  reply,
  summarize: (request) => (request.model === "observer" ? observe() : writeSummary(request, SUMMARY_TOKENS)),
});
setInterval(() => (standIn.requests.length = 0), 1000);
console.log(standIn.url);
