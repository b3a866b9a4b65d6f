import { type ReactElement, useState } from "react";
import { CompactDialog } from "../compaction/compact-dialog.tsx";
import { useShownCompaction } from "../compaction/use-shown-compaction.ts";
import { Conversation } from "../conversation/conversation.tsx";
import { EntryDialog } from "../messages/entry-dialog.tsx";
import type { OpenedText } from "../messages/whole-text.tsx";
import { ModelView } from "../model-view/model-view.tsx";
import { RecallView } from "../recall/recall-view.tsx";
import { goTo } from "../routing/use-route.ts";
import { TreeView } from "../tree/tree-view.tsx";
import { ActivityBar } from "./activity-bar.tsx";
import { CommandLine } from "./command-line.tsx";
import { type OpenSession, OpenSessionContext, routeToTab, showsConversation } from "./open-session.ts";
import { SessionHeader } from "./session-header.tsx";
import { StatusPane } from "./status-pane.tsx";
import { createSteering } from "./steering.ts";
import { TabLinks } from "./tab-links.tsx";
import type { LiveSession } from "./use-live-session.ts";
import { useRecallQuery } from "./use-recall-query.ts";
import "./session-workspace.css";

type WorkspaceProps = Pick<OpenSession, "client" | "route" | "status"> & { live: LiveSession };

export function SessionWorkspace({ client, route, status, live }: WorkspaceProps): ReactElement {
  const [opened, setOpened] = useState<OpenedText>();
  // The dialog is open while it has instructions to start with, which may be empty.
  const [instructions, setInstructions] = useState<string>();
  const [recallQuery, setRecallQuery] = useRecallQuery(route);
  const compaction = useShownCompaction(status.compactionId);
  const session: OpenSession = {
    client,
    route,
    status,
    openText: setOpened,
    showCompaction: (entryId) => {
      compaction.choose(entryId);
      // On a narrow screen the pane is a tab of its own.
      if (matchMedia("(width < 900px)").matches) goTo(routeToTab(route, "status"));
    },
  };
  const steering = createSteering(session, live);
  const tab = route.tab ?? "conversation";
  return (
    <OpenSessionContext value={session}>
      <main className="workspace" data-tab={tab}>
        <SessionHeader
          steering={steering}
          connectionError={live.error}
          onPreview={() => setInstructions("")}
        />
        <TabLinks current={tab} />
        {/* An undo changes what is said of entries that both panes have loaded. */}
        <div key={`main ${status.undos}`} className="main-pane">
          {showsConversation(tab) && <Conversation key={route.entryId} />}
          {tab === "context" && <ModelView />}
          {tab === "tree" && <TreeView onMove={steering.move} />}
          {tab === "recall" && <RecallView query={recallQuery} onSearch={setRecallQuery} />}
        </div>
        <footer>
          <ActivityBar news={live.news} onStop={steering.stop} onDismiss={() => live.setNews(null)} />
          <CommandLine
            steering={steering}
            onPreview={setInstructions}
            onRecall={(query) => {
              setRecallQuery(query);
              goTo(routeToTab(route, "recall"));
            }}
            onNews={live.setNews}
          />
        </footer>
        <StatusPane key={`status ${status.undos}`} compaction={compaction} />
      </main>
      {instructions !== undefined && (
        <CompactDialog
          firstInstructions={instructions}
          onCompact={steering.compact}
          onClose={() => setInstructions(undefined)}
        />
      )}
      {opened && <EntryDialog opened={opened} onClose={() => setOpened(undefined)} />}
    </OpenSessionContext>
  );
}
