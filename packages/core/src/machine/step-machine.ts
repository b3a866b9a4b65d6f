import { initialTransition, type SnapshotFrom, transition } from "xstate";
import {
  type Fact,
  type MachineContext,
  type Question,
  sessionMachine,
  type Verdict,
} from "./session-machine.ts";

type Snapshot = SnapshotFrom<typeof sessionMachine>;

/** The part of an XState snapshot that is stored. */
export interface MachineState {
  value: Snapshot["value"];
  context: MachineContext;
}

interface Step {
  next: MachineState;
  verdict: Verdict | undefined;
}

const stored = ({ value, context }: Snapshot): MachineState => ({ value, context });

export const INITIAL_MACHINE_STATE: MachineState = stored(initialTransition(sessionMachine)[0]);

/** The machine is pure, with finitely many states and events, so each step is worked out once. */
const knownSteps = new Map<string, Step>();

function step(state: MachineState, event: Question | Fact): Step {
  const key = JSON.stringify([state, event]);
  let known = knownSteps.get(key);
  if (!known) {
    const [next, actions] = transition(sessionMachine, sessionMachine.resolveState(state), event);
    known = { next: stored(next), verdict: actions[0]?.type as Verdict | undefined };
    knownSteps.set(key, known);
  }
  return known;
}

export const verdictOn = (state: MachineState, question: Question): Verdict | undefined =>
  step(state, question).verdict;

export const afterFact = (state: MachineState, fact: Fact): MachineState => step(state, fact).next;
