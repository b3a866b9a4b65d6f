import type { Api } from "../api-context.ts";

/** The pages load nothing from another origin, images included, and run no inline script. */
const PAGE_HEADERS = {
  "content-security-policy": [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "connect-src 'self'",
    "base-uri 'self'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; "),
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

/** Keeps conversations out of caches, and stops browsers from rendering an answer as a page. */
const DATA_HEADERS = { "cache-control": "no-store", "x-content-type-options": "nosniff" };

export function addSafetyHeaders(scope: Api, serves: "pages" | "data"): void {
  const headers = Object.entries(serves === "pages" ? PAGE_HEADERS : DATA_HEADERS);
  scope.addHook("onRequest", (_request, reply, done) => {
    for (const [name, value] of headers) reply.header(name, value);
    done();
  });
}
