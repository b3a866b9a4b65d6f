import { z } from "zod";
import { TurnfoldError } from "./errors.ts";

/** Validates a value, or throws `invalid_request` naming the field. `place` prefixes the field's path. */
export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  place = "",
): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.slice(0, 3).map((issue) => {
    const field = z.core.toDotPath(place ? [place, ...issue.path] : issue.path).replace(/^\["(.*?)"\]/, "$1");
    return field ? `${field}: ${issue.message}` : issue.message;
  });
  throw new TurnfoldError("invalid_request", problems.join("; "));
}
