import { useMutation } from "@tanstack/react-query";
import { type DOMAttributes, useState } from "react";
import { clientFor } from "../api/client-for.ts";
import { goTo } from "../routing/use-route.ts";

interface SessionImport {
  importFile: (file: File) => void;
  /** The file that is being imported. */
  fileName: string | undefined;
  error: Error | null;
  isDropping: boolean;
  dropTarget: DOMAttributes<HTMLElement>;
}

/** Imports a saved conversation under the file's name, and opens it. */
export function useSessionImport(tenant: string | undefined): SessionImport {
  const [isDropping, setDropping] = useState(false);
  const { mutate, variables, isPending, error } = useMutation({
    mutationFn: async (file: File) =>
      clientFor(tenant).import(file.name.replace(/(?<=.)\.\w+$/, ""), [await file.text()]),
  });
  const importFile = (file: File): void =>
    mutate(file, { onSuccess: ({ id }) => goTo({ tenant, sessionId: id }) });
  return {
    importFile,
    fileName: isPending ? variables.name : undefined,
    error,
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
        const [file] = event.dataTransfer.files;
        if (!file) return;
        event.preventDefault();
        importFile(file);
      },
    },
  };
}
