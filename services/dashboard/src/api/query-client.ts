import { QueryCache, QueryClient } from "@tanstack/react-query";
import { hasCode } from "./failures.ts";

export const IDENTITY_KEY = ["identity"];

const RETRY_MS = 2000;

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    onError: (error) => {
      // The key was revoked, or the server got its first one: asking again brings up the sign-in form.
      if (hasCode(error, "unauthorized")) void queryClient.invalidateQueries({ queryKey: IDENTITY_KEY });
    },
  }),
  defaultOptions: {
    // Requests go out even when the browser is offline, because the server may be on loopback.
    mutations: { networkMode: "always" },
    queries: {
      networkMode: "always",
      // A failed query shows its error at once, and is then repeated until it succeeds.
      retry: false,
      refetchInterval: (query) => query.state.status === "error" && RETRY_MS,
      // Nothing outlives the view that shows it, so a deleted session leaves no text behind.
      gcTime: 0,
    },
  },
});
