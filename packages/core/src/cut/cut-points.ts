import type { MessageView, Part, Role } from "@turnfold/protocol";

const holdsResult = (view: MessageView): boolean => view.parts.some((part) => part.type === "toolResult");
const parentOf = (part: Part): string | undefined => ("partOf" in part ? part.partOf : undefined);

/** Whether a message goes on with a program, or a call that the provider runs, from an earlier message. */
function continuesCall({ parts }: MessageView): boolean {
  const isOwn = (id: string): boolean => parts.some((part) => part.type === "other" && part.callId === id);
  return parts.map(parentOf).some((id) => id !== undefined && !isOwn(id));
}

/** The indexes of the messages that may open the kept part, in order. Calls pair with results by position. */
export function findCutPoints(views: readonly MessageView[]): number[] {
  const newestCall = new Map<string, number>();
  const answeredUpTo = views.map((_, index) => index);
  views.forEach((view, index) => {
    for (const part of view.parts) {
      if (part.type === "toolCall") newestCall.set(part.id, index);
      if (part.type === "other" && part.callId !== undefined) newestCall.set(part.callId, index);
      const callId = part.type === "toolResult" ? part.callId : parentOf(part);
      const call = callId === undefined ? undefined : newestCall.get(callId);
      if (call !== undefined) answeredUpTo[call] = index;
    }
  });

  const points: number[] = [];
  let groupEnd = -1;
  views.forEach((view, index) => {
    if (index > groupEnd && mayOpenKeptPart(view, views[index - 1]?.role)) points.push(index);
    groupEnd = Math.max(groupEnd, answeredUpTo[index]!);
  });
  return points;
}

const TURN_OPENERS: ReadonlySet<Role> = new Set(["user", "shell", "note"]);

export const opensTurn = (view: MessageView): boolean => TURN_OPENERS.has(view.role) && !holdsResult(view);

/** Whether a message may come first after a cut, as far as it and the message before it can tell. */
export function mayOpenKeptPart(view: MessageView, roleBefore: Role | undefined): boolean {
  const continuesReply = view.fragment && roleBefore === "assistant";
  return (
    view.role !== "system" &&
    view.role !== "tool" &&
    !holdsResult(view) &&
    !continuesReply &&
    !continuesCall(view)
  );
}
