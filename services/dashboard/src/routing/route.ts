import { type ListFilter, parseListFilter } from "./list-filter.ts";

const PAGES = ["usage", "tenants"] as const;

export const TABS = ["conversation", "context", "tree", "recall", "status"] as const;
export type Tab = (typeof TABS)[number];

/** Everything that a link to the dashboard can name. Without a session or a page it is the overview. */
export interface Route {
  tenant?: string;
  page?: (typeof PAGES)[number];
  filter?: ListFilter;
  sessionId?: string;
  tab?: Tab;
  /** The recall search. */
  query?: string;
  /** The entry that the conversation opens at. */
  entryId?: string;
}

export function parseRoute(hash: string): Route {
  const [path = "", ...search] = hash.replace(/^#/, "").split("?");
  const [, section, id, tab] = path.split("/");
  const parameters = new URLSearchParams(search.join("?"));
  const tenant = parameters.get("tenant") ?? undefined;
  if (section !== "sessions" || !id)
    return { tenant, page: PAGES.find((known) => known === section), filter: parseListFilter(parameters) };
  return {
    tenant,
    sessionId: decodeSegment(id),
    tab: TABS.find((known) => known === tab),
    query: parameters.get("q") ?? undefined,
    entryId: parameters.get("entry") ?? undefined,
  };
}

export function linkTo({ tenant, page, filter, sessionId, tab, query, entryId }: Route): string {
  const path = sessionId ? `sessions/${encodeURIComponent(sessionId)}${tab ? `/${tab}` : ""}` : (page ?? "");
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries({ tenant, q: query, entry: entryId, ...filter }))
    if (value) search.set(name, value);
  return `#/${path}${search.size > 0 ? `?${search.toString()}` : ""}`;
}

function decodeSegment(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    // A typed address may hold a bare percent sign, which is then part of the id.
    return segment;
  }
}
