import { type ReactElement, useState } from "react";
import { goTo } from "../routing/use-route.ts";
import { useSlashFocus } from "../ui/use-slash-focus.ts";
import type { News } from "./describe-event.ts";
import { routeToTab, useOpenSession } from "./open-session.ts";
import type { Steering } from "./steering.ts";

const USAGE = "/compact [instructions]   /tree   /recall words   /stop";

interface CommandLineProps {
  steering: Steering;
  onPreview: (instructions: string) => void;
  onRecall: (query: string) => void;
  onNews: (news: News) => void;
}

export function CommandLine({ steering, onPreview, onRecall, onNews }: CommandLineProps): ReactElement {
  const { route, status } = useOpenSession();
  const [line, setLine] = useState("");
  const input = useSlashFocus({ keepSlash: true });
  const commands = new Map<string, (argument: string) => void>([
    // The dialog says that no model will read the instructions, before anything is changed.
    ["/compact", (text) => (text && !status.hasSummarizerModel ? onPreview : steering.compact)(text)],
    ["/stop", steering.stop],
    ["/tree", () => goTo(routeToTab(route, "tree"))],
    ["/recall", onRecall],
  ]);

  function run(): void {
    const [name = ""] = line.trim().split(/\s/, 1);
    const command = commands.get(name);
    if (command) {
      command(line.trim().slice(name.length).trim());
      setLine("");
    } else if (name) {
      onNews({
        tone: "warning",
        text: `“${name}” is not a command. Use ${[...commands.keys()].join(", ")}.`,
      });
    }
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        run();
      }}
    >
      <input
        ref={input}
        className="mono"
        aria-label="Command"
        placeholder={USAGE}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        value={line}
        onChange={(event) => setLine(event.target.value)}
      />
    </form>
  );
}
