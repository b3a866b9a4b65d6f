import { measureView, type Served } from "@turnfold/core";
import {
  type CallOptions,
  type Context,
  type ContextPlan,
  type SyncRequest,
  TurnfoldError,
} from "@turnfold/protocol";
import { inSlices, mapInSlices } from "@turnfold/slices";
import { locateHistory } from "../history/locate-history.ts";
import { readHistory } from "../history/read-history.ts";
import { eraseHistory } from "../redact/erase-history.ts";
import { InputEraser } from "../redact/input-eraser.ts";
import type { Runtime } from "../runtime.ts";
import { callReportOf } from "../usage/call-report.ts";
import { assertNesting, assertRequestSize } from "./check-input.ts";
import { type WaitLimits, whenReady } from "./when-ready.ts";

export interface Extending extends CallOptions {
  storedLength: number;
}

class Diverged extends Error {}

/** `POST /context`: stores what the caller's history adds or changes, and answers with its context. */
export async function syncHistory(
  runtime: Runtime,
  id: string,
  given: SyncRequest,
  { signal, storedLength }: Partial<Extending>,
): Promise<Context | ContextPlan> {
  assertNesting(runtime, [given.system, given.tools, given.metadata], "system, tools or metadata");
  assertRequestSize(runtime.limits, given);
  const asSent = await inSlices(readHistory(runtime, given));
  let erasedPrompt: Context["redacted"];
  const call = callReportOf(given);

  const served = await whenReady<"followHistory">(
    runtime,
    { id, create: true },
    { signal, maxWaitMs: given.maxWaitMs },
    (patience, earlier) => async (reader) => {
      let history = asSent;
      if (reader.state.redactions) {
        history = await eraseHistory(reader, given.format, asSent);
        erasedPrompt = (await new InputEraser(reader).changedFields(given, [
          "system",
          "tools",
        ])) as Context["redacted"];
      }
      const request = { ...given, ...erasedPrompt, ...earlier?.prompt };
      const { sent, attachment, chains } = await locateHistory(reader, history, {
        ...request,
        leadingSystem: history.leadingSystem,
      });
      if (storedLength !== undefined && !patience.hasWaited) {
        const stored = history.messages.filter(({ index }) => index < storedLength).length;
        const { depth, position } = reader.leaf;
        if (depth !== stored || attachment.known !== stored || attachment.attachAt !== position)
          throw new Diverged();
      }
      const added = await mapInSlices(
        sent.messages.slice(attachment.known),
        ({ message, view, fingerprint, redacted }, index) => ({
          message,
          redacted,
          measured: measureView(view, runtime.deps, fingerprint),
          chain: chains?.[attachment.known + index + 1],
        }),
      );
      return { type: "followHistory", ...patience, ...call, request, sent, attachment, added };
    },
  );
  return { ...contextOf(served), ...(erasedPrompt && { redacted: erasedPrompt }) };
}

export async function extendHistory(
  runtime: Runtime,
  id: string,
  request: SyncRequest,
  extending: Extending,
): Promise<Context | ContextPlan | undefined> {
  try {
    return await syncHistory(runtime, id, request, extending);
  } catch (error) {
    if (error instanceof Diverged) return undefined;
    throw error;
  }
}

/** `GET /context`. */
export async function getContext(runtime: Runtime, id: string, limits: WaitLimits): Promise<Context> {
  const target = { id, mostlyReads: true };
  return contextOf(
    await whenReady<"readContext">(runtime, target, limits, (patience) => ({
      type: "readContext",
      ...patience,
    })),
  );
}

function contextOf<Reply>(served: Served<Reply>): Reply {
  if ("failure" in served) throw new TurnfoldError(served.failure.code, served.failure.message);
  return served.context;
}
