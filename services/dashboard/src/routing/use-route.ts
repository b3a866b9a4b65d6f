import { useMemo, useSyncExternalStore } from "react";
import { linkTo, parseRoute, type Route } from "./route.ts";

function subscribe(onChange: () => void): () => void {
  addEventListener("hashchange", onChange);
  return () => removeEventListener("hashchange", onChange);
}

export function useRoute(): Route {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  return useMemo(() => parseRoute(hash), [hash]);
}

export function goTo(route: Route): void {
  location.hash = linkTo(route);
}

/** Adds no step for Back. It tells the page at once, so that a text field which shows the route keeps its caret. */
export function replaceRoute(route: Route): void {
  history.replaceState(null, "", linkTo(route));
  dispatchEvent(new HashChangeEvent("hashchange"));
}
