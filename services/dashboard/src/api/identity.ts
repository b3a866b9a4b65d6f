import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import type { Identity } from "@turnfold/protocol";
import { clientFor } from "./client-for.ts";
import { hasCode } from "./failures.ts";
import { IDENTITY_KEY } from "./query-client.ts";

/** `null` means that the server wants a key. */
export function useIdentity(): UseQueryResult<Identity | null> {
  return useQuery({
    queryKey: IDENTITY_KEY,
    queryFn: async () => {
      try {
        return await clientFor().request<Identity>("GET", "/v1/me");
      } catch (error) {
        if (hasCode(error, "unauthorized")) return null;
        throw error;
      }
    },
  });
}

export async function putKeyInCookie(key: string): Promise<void> {
  await clientFor().request("POST", "/v1/login", { body: { key } });
}

// Both reload the page, so that nothing read under one key is left in memory under another.

export async function signIn(key: string): Promise<void> {
  await putKeyInCookie(key);
  location.reload();
}

export async function signOut(): Promise<void> {
  await clientFor().request("POST", "/v1/logout", { body: {} });
  location.assign("/");
}
