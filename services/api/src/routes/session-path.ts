import { sessionIdSchema } from "@turnfold/protocol";
import { z } from "zod";

export { SESSION_PATH } from "@turnfold/protocol/operations";

export const sessionParams = z.object({ id: sessionIdSchema });
