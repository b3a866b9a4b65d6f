import { lazy, type ReactElement, Suspense } from "react";
import { useIdentity } from "../api/identity.ts";
import { FleetPage } from "../fleet/fleet-page.tsx";
import { OverviewPage } from "../overview/overview-page.tsx";
import { useRoute } from "../routing/use-route.ts";
import { TenantsPage } from "../tenants/tenants-page.tsx";
import { ErrorBoundary } from "../ui/error-boundary.tsx";
import { Notice, Problem } from "../ui/notice.tsx";
import { UsagePage } from "../usage/usage-page.tsx";
import type { PageProps } from "./page.tsx";
import { showsAllTenants } from "./place.ts";
import { SignInForm } from "./sign-in-form.tsx";
import { TopBar } from "./top-bar.tsx";

// The chart and Markdown libraries are most of the code, and only a session needs them.
const SessionPage = lazy(async () => ({
  default: (await import("../session/session-page.tsx")).SessionPage,
}));

function CurrentPage(props: PageProps): ReactElement {
  const { identity, route } = props;
  if (route.sessionId) return <SessionPage route={route} sessionId={route.sessionId} />;
  if (route.page === "usage") return <UsagePage {...props} />;
  if (route.page === "tenants") return <TenantsPage {...props} />;
  return showsAllTenants(identity, route) ? <FleetPage {...props} /> : <OverviewPage {...props} />;
}

export function App(): ReactElement {
  const route = useRoute();
  const { data: identity, error } = useIdentity();
  const { tenant, page, sessionId } = route;
  return (
    <>
      <title>{sessionId ? `${sessionId} · Turnfold` : "Turnfold"}</title>
      <TopBar identity={identity} route={route} />
      {identity === undefined && <Problem error={error} />}
      {identity === null && <SignInForm />}
      {identity && (
        <ErrorBoundary
          key={JSON.stringify([tenant, page, sessionId])}
          instead={<Notice tone="danger">This view could not be drawn. Reload the page to try again.</Notice>}
        >
          <Suspense>
            <CurrentPage identity={identity} route={route} />
          </Suspense>
        </ErrorBoundary>
      )}
    </>
  );
}
