import { useEffect, useState } from "react";
import type { Route } from "../routing/route.ts";
import { replaceRoute } from "../routing/use-route.ts";

/**
 * A search often names the very text that is redacted next, and a page cannot take an address out of the
 * browser's history. So a link may bring a search, but the address never keeps one.
 */
export function useRecallQuery(route: Route): [query: string, setQuery: (query: string) => void] {
  const [query, setQuery] = useState("");
  const linked = route.query?.trim();
  if (linked && linked !== query) setQuery(linked);
  useEffect(() => {
    if (route.query) replaceRoute({ ...route, query: undefined });
  }, [route]);
  return [query, setQuery];
}
