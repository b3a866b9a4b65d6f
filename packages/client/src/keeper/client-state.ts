import type { SessionService } from "@turnfold/protocol";
import { OutageGuard } from "./outage-guard.ts";
import { SessionMemory } from "./session-memory.ts";

const MEMORY_BYTES = 128 * 1024 * 1024;

export interface ClientState {
  memory: SessionMemory;
  guard: OutageGuard;
}

/** Kept by client, since backends make a new adapter for each request. */
const states = new WeakMap<SessionService, ClientState>();

export function stateOf(client: SessionService): ClientState {
  const state = states.get(client) ?? {
    memory: new SessionMemory(MEMORY_BYTES),
    guard: new OutageGuard(client),
  };
  states.set(client, state);
  return state;
}
