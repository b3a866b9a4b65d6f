import type { NavigateRequest } from "@turnfold/protocol";
import { type ReactElement, useMemo, useState } from "react";
import { isBusy, useOpenSession } from "../session/open-session.ts";
import { Problem } from "../ui/notice.tsx";
import { layoutTree } from "./layout-tree.ts";
import { MoveDialog } from "./move-dialog.tsx";
import { TreeList } from "./tree-list.tsx";
import { useTreeEntries } from "./use-tree-entries.ts";

export function TreeView({ onMove }: { onMove: (request: NavigateRequest) => void }): ReactElement {
  const { status, openText } = useOpenSession();
  const { entries, hasEarlier, loadEarlier, isLoadingEarlier, error } = useTreeEntries();
  const [isOutline, setOutline] = useState(true);
  // `null` is the root. Until the reader picks a row, the selection follows the leaf.
  const [pickedId, setPickedId] = useState<string | null>();
  const [isAsking, setAsking] = useState(false);
  const selectedId = pickedId === undefined ? status.leafId : pickedId;
  const rows = useMemo(
    () => entries && layoutTree(entries, status.leafId, isOutline),
    [entries, status.leafId, isOutline],
  );
  const selected = rows?.find((row) => (row.entry?.id ?? null) === selectedId);
  const standsForUnloaded = selectedId === null && hasEarlier;
  const canMove = selected && selectedId !== status.leafId && !standsForUnloaded && !isBusy(status);

  function move(how: Omit<NavigateRequest, "targetId">): void {
    onMove({ targetId: selectedId, ...how });
    setAsking(false);
    setPickedId(undefined);
  }

  function activate(): void {
    if (standsForUnloaded) loadEarlier();
    if (!canMove) return;
    if (status.skipBranchSummaryPrompt) move({ exact: selected.isTip });
    else setAsking(true);
  }

  return (
    <>
      <div className="toolbar row wraps">
        <label className="row">
          <input type="checkbox" role="switch" checked={!isOutline} onChange={() => setOutline(!isOutline)} />
          Every entry
        </label>
        {hasEarlier && (
          <button disabled={isLoadingEarlier} onClick={() => loadEarlier()}>
            Load earlier
          </button>
        )}
        <button
          className="push"
          disabled={!selected?.entry}
          onClick={() => openText({ entryId: selectedId })}
        >
          Read
        </button>
        <button disabled={!canMove} onClick={activate}>
          Move here
        </button>
      </div>
      <Problem error={error} />
      {rows && (
        <TreeList
          rows={rows}
          selected={selected}
          isOutline={isOutline}
          rootName={hasEarlier ? "Earlier entries, not loaded" : "Start of the session"}
          onSelect={(row) => setPickedId(row.entry?.id ?? null)}
          onActivate={activate}
        />
      )}
      {isAsking && selected && (
        <MoveDialog
          target={selected.entry}
          isTip={selected.isTip}
          onMove={move}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
