import { parseOrRefuse } from "@turnfold/protocol";
import type { z } from "zod";
import type { Api } from "../api-context.ts";

/** Requests are validated by their schemas. Response schemas give types and documentation, and cost nothing. */
export function useZodSchemas(app: Api): void {
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (data: unknown) => {
    try {
      return { value: parseOrRefuse(schema, data ?? {}) };
    } catch (error) {
      return { error: error as Error };
    }
  });
  app.setSerializerCompiler(() => (data) => JSON.stringify(data));
}
