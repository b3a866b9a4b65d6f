import { lazy, type ReactElement, Suspense } from "react";
import { useIdentity } from "../api/identity.ts";
import { OverviewPage } from "../overview/overview-page.tsx";
import { useRoute } from "../routing/use-route.ts";
import { ErrorBoundary } from "../ui/error-boundary.tsx";
import { Notice, Problem } from "../ui/notice.tsx";
import { SignInForm } from "./sign-in-form.tsx";
import { TopBar } from "./top-bar.tsx";

// The chart and Markdown libraries are most of the code, and only a session needs them.
const SessionPage = lazy(async () => ({
  default: (await import("../session/session-page.tsx")).SessionPage,
}));

export function App(): ReactElement {
  const route = useRoute();
  const { data: identity, error } = useIdentity();
  const { tenant, sessionId } = route;
  return (
    <>
      <title>{sessionId ? `${sessionId} · Turnfold` : "Turnfold"}</title>
      <TopBar identity={identity} route={route} />
      {identity === undefined && <Problem error={error} />}
      {identity === null && <SignInForm />}
      {identity && (
        <ErrorBoundary
          key={JSON.stringify([tenant, sessionId])}
          instead={<Notice tone="danger">This view could not be drawn. Reload the page to try again.</Notice>}
        >
          <Suspense>
            {sessionId ? (
              <SessionPage route={route} sessionId={sessionId} />
            ) : (
              <OverviewPage identity={identity} tenant={tenant} />
            )}
          </Suspense>
        </ErrorBoundary>
      )}
    </>
  );
}
