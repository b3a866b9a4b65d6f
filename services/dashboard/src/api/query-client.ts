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
    // The browser's idea of being offline says nothing about a server on loopback.
    mutations: { networkMode: "always" },
    queries: {
      networkMode: "always",
      // A failure is shown at once, and then asked about until it is over.
      retry: false,
      refetchInterval: (query) => query.state.status === "error" && RETRY_MS,
      // Nothing outlives the view that shows it, so a deleted session leaves no text behind.
      gcTime: 0,
    },
  },
});
