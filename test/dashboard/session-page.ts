import type { SessionService, SessionStatus, Settings } from "@turnfold/protocol";
import type { Locator } from "playwright-core";
import type { TestServerOptions } from "../support/api.ts";
import { type Dashboard, useDashboard } from "./browser.ts";
import { createChat } from "./conversations.ts";

export interface SessionPage extends Dashboard {
  sessions: SessionService;
  status: () => Promise<SessionStatus>;
  button: (name: string) => Locator;
  region: (name: string) => Locator;
  /** By keyboard alone: the slash takes the focus to the command line. */
  command: (line: string) => Promise<void>;
}

type Create = (sessions: SessionService, id: string) => Promise<unknown>;

/** As `useDashboard`. Both results open the page of a new session named `chat`. */
export function useSessionPage(): {
  openSession: (create: Create, options?: TestServerOptions) => Promise<SessionPage>;
  openChat: (options?: TestServerOptions, settings?: Settings) => Promise<SessionPage>;
} {
  const startDashboard = useDashboard();
  async function openSession(create: Create, options?: TestServerOptions): Promise<SessionPage> {
    const dashboard = await startDashboard(options);
    const { page } = dashboard;
    const sessions = dashboard.server.engine.sessions("default");
    const region = (name: string) => page.getByRole("region", { name, exact: true });
    await create(sessions, "chat");
    await dashboard.visit("/sessions/chat");
    await region("Conversation").getByRole("article").last().waitFor();
    return {
      ...dashboard,
      sessions,
      status: () => sessions.status("chat"),
      button: (name) => page.getByRole("button", { name, exact: true }),
      region,
      command: (line) => page.keyboard.type(`${line}\n`),
    };
  }
  return {
    openSession,
    openChat: (options, settings) =>
      openSession((sessions, id) => createChat(sessions, id, settings), options),
  };
}

/** Whether an element lies within the list that scrolls it. */
export const isInView = (element: Locator): Promise<boolean> =>
  element.evaluate((own) => {
    const [box, list] = [
      own.getBoundingClientRect(),
      own.closest(".virtual-rows, dialog")!.getBoundingClientRect(),
    ];
    return box.bottom > list.top && box.top < list.bottom;
  });
