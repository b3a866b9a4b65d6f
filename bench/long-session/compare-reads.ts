import { askChild } from "../harness/child.ts";
import { medianOfEach } from "../harness/measure.ts";
import { WINDOW } from "../inputs/synthetic-session.ts";
import type { LongSession } from "./long-sessions.ts";
import type { ProbeInput, ProbeResult } from "./read-probe.ts";

interface Comparison {
  folder: string;
  figure: "firstMs" | "warmMs";
  rounds: number;
  readForMs: number;
}

/** Medians over new processes that take turns. Throws unless both sides read as many messages. */
export async function compareReads(
  { id, file }: LongSession,
  { folder, figure, rounds, readForMs }: Comparison,
): Promise<{ turnfold: number; pi: number; messages: number }> {
  const counts = new Set<number>();
  const probe = (reader: ProbeInput["reader"]) => async (): Promise<number> => {
    const input: ProbeInput = { reader, id, file, folder, contextWindow: WINDOW, readForMs };
    const result = await askChild<ProbeResult>(import.meta.resolve("./read-probe.ts"), input);
    counts.add(result.messages);
    return result[figure];
  };
  const [turnfold = NaN, pi = NaN] = await medianOfEach([probe("Turnfold"), probe("Pi")], { rounds });
  const [messages = 0, other] = counts;
  if (other !== undefined) throw new Error(`The contexts differ: ${messages} and ${other} messages`);
  return { turnfold, pi, messages };
}
