import type { ReactElement } from "react";
import { linkTo, type Tab, TABS } from "../routing/route.ts";
import { routeToTab, useOpenSession } from "./open-session.ts";

const TAB_NAMES: Record<Tab, string> = {
  conversation: "Conversation",
  context: "What the model sees",
  tree: "Tree",
  recall: "Recall",
  status: "Status",
};

export function TabLinks({ current }: { current: Tab }): ReactElement {
  const { route } = useOpenSession();
  return (
    <nav className="tab-links" aria-label="Views">
      {TABS.map((tab) => (
        <a
          key={tab}
          href={linkTo(routeToTab(route, tab))}
          className={tab === "status" ? "narrow-only" : undefined}
          aria-current={tab === current && "page"}
        >
          {TAB_NAMES[tab]}
        </a>
      ))}
    </nav>
  );
}
