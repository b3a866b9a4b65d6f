import { readFileLists, splitSummary } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { useOpenSession } from "../session/open-session.ts";
import { exactNumber } from "../text/quantities.ts";
import { Facts } from "../ui/facts.tsx";
import { Markdown } from "../ui/markdown.tsx";
import { type Compaction, summaryFacts } from "./summary-facts.ts";
import "./summary-report.css";

export function SummaryReport({ compaction }: { compaction: Compaction }): ReactElement {
  const { openText } = useOpenSession();
  const { summary, details, firstKeptEntryId } = compaction;
  const { sections, notes, ledger, journal } = splitSummary(summary);
  const { readFiles, modifiedFiles } = readFileLists(details, summary);
  const firstKept = (
    <button className="quiet mono" onClick={() => openText({ entryId: firstKeptEntryId })}>
      {firstKeptEntryId}
    </button>
  );
  return (
    <>
      <Facts facts={[...summaryFacts(compaction), ["Kept from", firstKept]]} />
      <div className="summary-report card">
        <FileList name="Modified files" paths={modifiedFiles} />
        <FileList name="Read files" paths={readFiles} />
        <Part name="Notes" about="details of each span, written once" text={notes} />
        <Part name="Ledger" about="what is carried over word for word" text={ledger} />
        <Part name="Journal" about="what no notes cover yet" text={journal} />
        <Markdown text={sections} />
      </div>
    </>
  );
}

function Part({ name, about, text }: { name: string; about: string; text: string }): ReactElement | null {
  if (!text) return null;
  return (
    <details>
      <summary>
        {name} <span className="muted">{about}</span>
      </summary>
      <pre>{text}</pre>
    </details>
  );
}

function FileList({ name, paths }: { name: string; paths: string[] }): ReactElement | null {
  if (paths.length === 0) return null;
  return (
    <details>
      <summary className="one-line">
        {name} ({exactNumber(paths.length)}){" "}
        <span className="muted mono">{paths.slice(0, 20).map(baseName).join(", ")}</span>
      </summary>
      <pre>{paths.join("\n")}</pre>
    </details>
  );
}

const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
