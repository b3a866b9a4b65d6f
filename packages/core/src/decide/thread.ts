import { TurnfoldError } from "@turnfold/protocol";
import type { Dependencies } from "../dependencies.ts";
import type { Format } from "../format.ts";
import {
  type Leaf,
  ROOT,
  type SessionState,
  type ThreadConfig,
  type ThreadState,
  threadWithId,
} from "../log/state.ts";
import { type Run, runOf, type Task } from "../log/work.ts";
import type { Question, Verdict } from "../machine/session-machine.ts";
import { verdictOn } from "../machine/step-machine.ts";
import { type Gauge, gaugeOf } from "../tokens/gauge.ts";
import { type ResolvedSettings, resolveSettings } from "../tokens/resolve-settings.ts";
import type { Path } from "../view/project-path.ts";
import { viewBranch, type ViewedBranch } from "../view/viewed-branch.ts";
import type { PathQuery } from "../view/walk-path.ts";

/** A session as the rules get it. They cannot change it. */
export interface Session {
  readonly state: SessionState;
  /** `undefined` if those entries are not at hand. Most appends need none. */
  pathTo(query: PathQuery): Path | undefined;
  /** An unguessable name for the branch up to a log position, where the session can be reached by one. */
  handleAt?(position: number): string;
}

/** Ends a decision that needs entries which are not at hand. `decide` turns it into an answer. */
export class PathNeeded extends Error {
  readonly query: PathQuery;

  constructor(query: PathQuery) {
    super("The session's entries were not loaded");
    this.query = query;
  }
}

/** A thread keeps its configuration over many requests. */
const knownSettings = new WeakMap<ThreadConfig, { deps: Dependencies; settings: ResolvedSettings }>();

/** One thread of a session, with all that follows from its state. Each part is worked out when first read. */
export class Thread {
  readonly deps: Dependencies;
  readonly now: number;
  protected sessionState: SessionState;
  protected threadId: number;
  readonly #stored: Session;

  #branch: { leaf: Leaf; undone: SessionState["undone"]; viewed: ViewedBranch } | undefined;

  constructor(session: Session, deps: Dependencies, threadId = session.state.mainThreadId) {
    if (!threadWithId(session.state, threadId))
      throw new TurnfoldError("not_found", "The branch has been closed");
    this.#stored = session;
    this.sessionState = session.state;
    this.threadId = threadId;
    this.deps = deps;
    this.now = deps.now();
  }

  get session(): SessionState {
    return this.sessionState;
  }

  get state(): ThreadState {
    return threadWithId(this.sessionState, this.threadId)!;
  }

  handleAt(position: number): string | undefined {
    return this.#stored.handleAt?.(position);
  }

  get run(): Run | undefined {
    return runOf(this.state.work);
  }

  get task(): Task | undefined {
    return this.state.work?.task;
  }

  get format(): Format {
    return this.deps.formatNamed(this.sessionState.config.format ?? "pi");
  }

  get settings(): ResolvedSettings {
    const { config } = this.state;
    let known = knownSettings.get(config);
    if (known?.deps !== this.deps)
      knownSettings.set(config, (known = { deps: this.deps, settings: resolveSettings(config, this.deps) }));
    return known.settings;
  }

  get gauge(): Gauge {
    return gaugeOf(this.state, this.settings, this.deps);
  }

  get branch(): ViewedBranch {
    return this.#knownBranch ?? this.#view(this.pathTo({ leaf: this.state.leaf.position }));
  }

  /** As `branch`, with pauses. Each half is a long step on a branch of tens of thousands of entries. */
  *branchInSteps(): Generator<void, ViewedBranch> {
    if (this.#knownBranch) return this.#knownBranch;
    const path = this.pathTo({ leaf: this.state.leaf.position });
    yield;
    const branch = this.#view(path);
    yield;
    return branch;
  }

  get #knownBranch(): ViewedBranch | undefined {
    const known = this.#branch;
    return known?.leaf === this.state.leaf && known.undone === this.session.undone ? known.viewed : undefined;
  }

  #view(path: Path): ViewedBranch {
    this.#branch = {
      leaf: this.state.leaf,
      undone: this.session.undone,
      viewed: viewBranch(path, this.format),
    };
    return this.#branch.viewed;
  }

  pathTo(wanted: PathQuery): Path {
    const query = { ...wanted, undone: this.session.undone };
    const path = query.leaf === ROOT.position ? [] : this.#stored.pathTo(query);
    if (!path) throw new PathNeeded(query);
    return path;
  }

  /** The machine's answer. A refusal is thrown. */
  ask(question: Question): Verdict | undefined {
    const verdict = verdictOn(this.state.machine, question);
    if (verdict !== "refuseBusy") return verdict;
    throw new TurnfoldError("busy", this.run ? "A compaction is running" : "A move in the tree is running");
  }
}
