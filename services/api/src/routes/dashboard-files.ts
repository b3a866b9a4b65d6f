import { existsSync } from "node:fs";
import { resolve } from "node:path";
import fastifyStatic from "@fastify/static";
import { setAccess } from "../access/guard-routes.ts";
import type { Api } from "../api-context.ts";

const NOT_BUILT =
  "Turnfold is running, but its dashboard is not built. Run `npx -y pnpm@12.31.0 build` in the checkout and " +
  "start the server again. The API is described at /openapi.json.\n";

/** The files hold no data, and the sign-in form is among them, so they need no key. */
export async function dashboardFileRoutes(scope: Api, directory: string | undefined): Promise<void> {
  setAccess(scope, "public");
  if (directory !== undefined && existsSync(resolve(directory, "index.html"))) {
    await scope.register(fastifyStatic, { root: resolve(directory), dotfiles: "ignore" });
  } else {
    scope.get("/", { schema: { hide: true } }, () => NOT_BUILT);
  }
}
