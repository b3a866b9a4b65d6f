import type { TranscriptEntry } from "@turnfold/protocol";
import { type ReactElement, useState } from "react";
import { CompactDialog } from "../compaction/compact-dialog.tsx";
import { Conversation } from "../conversation/conversation.tsx";
import { EntryDialog } from "../messages/entry-dialog.tsx";
import { ModelView } from "../model-view/model-view.tsx";
import { RecallView } from "../recall/recall-view.tsx";
import { goTo } from "../routing/use-route.ts";
import { TreeView } from "../tree/tree-view.tsx";
import { ActivityBar } from "./activity-bar.tsx";
import { CommandLine } from "./command-line.tsx";
import { type OpenSession, OpenSessionContext } from "./open-session.ts";
import { SessionHeader } from "./session-header.tsx";
import { StatusPane } from "./status-pane.tsx";
import { createSteering } from "./steering.ts";
import { TabLinks } from "./tab-links.tsx";
import { useBranch } from "./use-branch.ts";
import type { LiveSession } from "./use-live-session.ts";
import "./session-workspace.css";

type WorkspaceProps = Pick<OpenSession, "client" | "route" | "status"> & { live: LiveSession };

export function SessionWorkspace({ client, route, status, live }: WorkspaceProps): ReactElement {
  const [openEntryId, setOpenEntryId] = useState<string>();
  const [isPreviewing, setPreviewing] = useState(false);
  // A choice lasts until the next compaction, or a move to a branch with another one.
  const [choice, setChoice] = useState<{ entryId: string; insteadOf: string | null }>();
  const session: OpenSession = {
    client,
    route,
    status,
    openEntry: setOpenEntryId,
    showCompaction: (entryId) => {
      setChoice({ entryId, insteadOf: status.compactionId });
      // On a narrow screen the pane is a tab of its own.
      if (matchMedia("(width < 900px)").matches) goTo({ ...route, tab: "status" });
    },
  };
  const transcript = useBranch<TranscriptEntry>(session, "transcript");
  const steering = createSteering(client, status.id, live);
  const tab = route.tab ?? "conversation";
  return (
    <OpenSessionContext value={session}>
      <main className="workspace" data-tab={tab}>
        <SessionHeader
          steering={steering}
          connectionError={live.error}
          onPreview={() => setPreviewing(true)}
        />
        <TabLinks current={tab} />
        <div className="main-pane">
          {(tab === "conversation" || tab === "status") && <Conversation transcript={transcript} />}
          {tab === "context" && <ModelView />}
          {tab === "tree" && <TreeView onMove={steering.move} />}
          {tab === "recall" && <RecallView />}
        </div>
        <footer>
          <ActivityBar news={live.news} onStop={steering.stop} onDismiss={() => live.setNews(null)} />
          <CommandLine steering={steering} onNews={live.setNews} />
        </footer>
        <StatusPane
          compactionId={choice?.insteadOf === status.compactionId ? choice.entryId : status.compactionId}
        />
      </main>
      {isPreviewing && <CompactDialog onCompact={steering.compact} onClose={() => setPreviewing(false)} />}
      {openEntryId && <EntryDialog entryId={openEntryId} onClose={() => setOpenEntryId(undefined)} />}
    </OpenSessionContext>
  );
}
