import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import { queryClient } from "../api/query-client.ts";

/** A change to tenants or keys. It may hold a key, so it is forgotten as soon as nothing shows it. */
export function useChange<Input, Answer>(
  change: (input: Input) => Promise<Answer>,
): UseMutationResult<Answer, Error, Input> {
  return useMutation({
    mutationFn: change,
    gcTime: 0,
    onSettled: () => void queryClient.invalidateQueries(),
  });
}
