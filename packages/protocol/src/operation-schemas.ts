import { z } from "zod";
import { entrySchema } from "./entries.ts";
import * as requests from "./requests.ts";
import * as responses from "./responses.ts";
import * as usage from "./usage.ts";

/** The schemas that the table of operations can name. */
export const SCHEMAS = {
  ...requests,
  ...responses,
  ...usage,
  entrySchema,
  contextOrPlanSchema: z.union([responses.contextSchema, responses.contextPlanSchema]),
};

type Schemas = typeof SCHEMAS;

/** The name of a schema whose output is a `Value`. */
export type SchemaName<Value = unknown> = {
  [Name in keyof Schemas]: Schemas[Name] extends z.ZodType<Value> ? Name : never;
}[keyof Schemas];
