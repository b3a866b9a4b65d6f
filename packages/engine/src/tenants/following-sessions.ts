import type { SessionService } from "@turnfold/protocol";
import { methodsFrom, type OperationMethod } from "@turnfold/protocol/operations";

/** A service that can be kept for good: each call goes to the one that is current by then. */
export function followingSessions(current: () => Promise<SessionService>): SessionService {
  return {
    ...methodsFrom(
      (_, name) =>
        async (...args) =>
          ((await current())[name] as OperationMethod)(...args),
    ),
    events: async (...args) => (await current()).events(...args),
    export: async (...args) => (await current()).export(...args),
    import: async (...args) => (await current()).import(...args),
  };
}
