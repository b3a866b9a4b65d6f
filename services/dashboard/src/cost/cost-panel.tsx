import { useQuery } from "@tanstack/react-query";
import type { SessionCost } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { keyOf, useOpenSession } from "../session/open-session.ts";
import { useRefetchOn } from "../session/use-refetch-on.ts";
import { counted, dollars, percent, shortNumber } from "../text/quantities.ts";
import { Badge } from "../ui/badge.tsx";
import { Facts } from "../ui/facts.tsx";
import { Problem } from "../ui/notice.tsx";
import "./cost-panel.css";

export function CostPanel(): ReactElement {
  const session = useOpenSession();
  const {
    data: cost,
    error,
    refetch,
  } = useQuery({
    queryKey: keyOf(session, "cost"),
    queryFn: () => session.client.cost(session.status.id),
  });
  useRefetchOn(session.status.version, refetch);
  return (
    <section className="cost-panel" aria-label="Cost">
      <Problem error={error} />
      <details>
        <summary>
          <h2>Cost</h2> {cost && <Comparison cost={cost} />}
        </summary>
        {cost && (
          <div className="stack">
            <Facts
              facts={[
                ["Agent", describeSpending(cost.agent)],
                ["Summarizer", describeSpending(cost.summarizer)],
              ]}
            />
            <p className="muted">{cost.method}</p>
          </div>
        )}
      </details>
    </section>
  );
}

function Comparison({ cost }: { cost: SessionCost }): ReactElement {
  const { dollars: paid, dollarsWithoutTurnfold: without, dollarsSaved: saved } = cost;
  if (cost.agent.calls === 0)
    return <span className="muted">unknown, since the agent has reported no usage</span>;
  if (cost.agent.dollars === null || without === null)
    return <span className="muted">unknown, since the agent’s model has no known prices</span>;
  const against = `against about ${dollars(without)} without Turnfold`;
  if (paid === null || saved === null) {
    return (
      <span>
        <strong>{dollars(cost.agent.dollars)}</strong> plus summaries of unknown price, {against}
      </span>
    );
  }
  const share = without > 0 ? percent(Math.abs(saved), without) : "0%";
  return (
    <span>
      <strong>{dollars(paid)}</strong>, {against}{" "}
      {share !== "0%" && (
        <Badge tone={saved > 0 ? "good" : "warning"}>
          {share} {saved > 0 ? "less" : "more"}
        </Badge>
      )}
    </span>
  );
}

function describeSpending({
  calls,
  input,
  cacheRead,
  cacheWrite,
  output,
  dollars: paid,
}: SessionCost["agent"]): string {
  if (calls === 0) return "no calls";
  return [
    paid === null ? "price unknown" : dollars(paid),
    counted(calls, "call"),
    `${shortNumber(input + cacheRead + cacheWrite)} tokens in (${shortNumber(cacheRead)} from the cache)`,
    `${shortNumber(output)} out`,
  ].join(" · ");
}
