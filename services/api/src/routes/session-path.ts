import { sessionIdSchema } from "@turnfold/protocol";
import { z } from "zod";

export const SESSION_PATH = "/v1/sessions/:id";

export const sessionParams = z.object({ id: sessionIdSchema });
