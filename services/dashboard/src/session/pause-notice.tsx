import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { Notice, Problem } from "../ui/notice.tsx";
import { useOpenSession } from "./open-session.ts";

export function PauseNotice(): ReactElement {
  const { client, status } = useOpenSession();
  const resuming = useMutation({ mutationFn: () => client.resume(status.id) });
  return (
    <>
      <Notice tone="warning">
        <span>
          <strong>Auto-compact is paused</strong> until the user’s next message, so the context may grow past
          its limit.
        </span>
        <button className="push" disabled={resuming.isPending} onClick={() => resuming.mutate()}>
          Resume
        </button>
      </Notice>
      <Problem error={resuming.error} />
    </>
  );
}
