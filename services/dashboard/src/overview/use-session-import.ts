import { useMutation } from "@tanstack/react-query";
import type { SessionStatus } from "@turnfold/protocol";
import { type DOMAttributes, useState } from "react";
import { clientFor } from "../api/client-for.ts";
import { explain, hasCode } from "../api/failures.ts";
import { goTo } from "../routing/use-route.ts";
import type { Tone } from "../ui/badge.tsx";

interface FileNews {
  tone: Tone;
  text: string;
}

interface SessionImport {
  importFiles: (files: File[]) => void;
  /** How each of the latest files has fared. */
  news: FileNews[];
  isDropping: boolean;
  dropTarget: DOMAttributes<HTMLElement>;
}

/** Imports saved conversations one after another, each under its file's name. A single one is then opened. */
export function useSessionImport(tenant: string | undefined): SessionImport {
  const [isDropping, setDropping] = useState(false);
  const [news, setNews] = useState(new Map<File, FileNews>());
  const tell = (file: File, tone: Tone, text: string): void =>
    setNews((earlier) => new Map(earlier).set(file, { tone, text }));

  async function importFile(file: File): Promise<SessionStatus | undefined> {
    tell(file, "plain", `Importing ${file.name}…`);
    try {
      const status = await clientFor(tenant).import(file.name.replace(/(?<=.)\.\w+$/, ""), file);
      tell(file, "good", `Imported ${file.name}.`);
      return status;
    } catch (error) {
      tell(file, "danger", describeRefusal(file, error as Error));
      return undefined;
    }
  }

  const { mutate, isPending } = useMutation({
    scope: { id: "import" },
    mutationFn: async (files: File[]) => {
      let status: SessionStatus | undefined;
      for (const file of files) status = await importFile(file);
      return status;
    },
  });

  function importFiles(files: File[]): void {
    const isAlone = files.length === 1 && !isPending;
    if (!isPending) setNews(new Map());
    mutate(files, { onSuccess: (status) => isAlone && status && goTo({ tenant, sessionId: status.id }) });
  }

  return {
    importFiles,
    news: [...news.values()],
    isDropping,
    dropTarget: {
      onDragOver: (event) => {
        if (!event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        setDropping(true);
      },
      onDragLeave: () => setDropping(false),
      onDrop: (event) => {
        setDropping(false);
        if (event.dataTransfer.files.length === 0) return;
        event.preventDefault();
        importFiles([...event.dataTransfer.files]);
      },
    },
  };
}

function describeRefusal({ name }: File, error: Error): string {
  if (!hasCode(error, "invalid_request")) return `${name} was not imported. ${explain(error)}`;
  if (error.message.startsWith("id:"))
    return `${name} was not imported: its name cannot be a session’s ${error.message}`;
  return `${name} is not a saved conversation that can be imported (JSON or JSON Lines in UTF-8, from Pi, Claude Code, Codex, the AI SDK, LangChain or a provider’s API). ${error.message}`;
}
