import type { RunOptions } from "./harness/options.ts";
import { type Figure, report } from "./harness/report.ts";
import { compareReads } from "./long-session/compare-reads.ts";
import {
  describeSessions,
  importedFolder,
  type LongSession,
  longSessions,
} from "./long-session/long-sessions.ts";

export async function run(options: RunOptions): Promise<void> {
  const [short, long] = longSessions(options);
  const folder = await importedFolder("in process", options);
  const readForMs = options.quick ? 400 : 3000;

  async function measure(session: LongSession, atMost: number): Promise<Figure> {
    const { turnfold, pi, messages } = await compareReads(session, {
      folder,
      figure: "warmMs",
      rounds: 1,
      readForMs,
    });
    return {
      what: `${session.size}, ${messages} in the context`,
      value: turnfold,
      unit: "ms",
      beside: { name: "Pi", value: pi },
      target: { of: "ratio", atMost },
    };
  }

  report(
    [
      describeSessions([short, long]),
      `Each side reads for ${readForMs} ms in a process of its own. Median of the second half.`,
      "Pi: buildSessionProjection, its token estimate and shouldCompact. Turnfold: context(), which returns copies.",
    ],
    [await measure(short, 0.5), await measure(long, 0.02)],
  );
}
