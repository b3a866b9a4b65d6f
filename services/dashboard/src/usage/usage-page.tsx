import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { clientFor } from "../api/client-for.ts";
import { Page, type PageProps } from "../shell/page.tsx";
import { Problem } from "../ui/notice.tsx";
import { LifetimeTiles } from "./lifetime-tiles.tsx";

export function UsagePage({ identity, route }: PageProps): ReactElement {
  const { tenant } = route;
  const { data: usage, error } = useQuery({
    queryKey: ["usage", tenant],
    queryFn: () => clientFor(tenant).usage(),
  });
  return (
    <Page identity={identity} route={route}>
      <h1>Usage</h1>
      <Problem error={error} />
      <h2>Since the tenant began</h2>
      {usage && <LifetimeTiles usage={usage} />}
    </Page>
  );
}
