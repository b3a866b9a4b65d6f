import {
  readFleet,
  readModelView,
  readOverview,
  readPlace,
  readSentText,
  readTimeline,
  readTranscript,
  readTree,
  searchSentText,
  type SessionReader,
} from "@turnfold/engine";
import * as wire from "@turnfold/protocol";
import type { z } from "zod";
import type { Api, ApiContext } from "../api-context.ts";
import { SESSION_PATH, sessionParams } from "./session-path.ts";

interface SessionView<Query, Page> {
  summary: string;
  query: z.ZodType<Query>;
  page: z.ZodType<Page>;
  read: (reader: SessionReader, query: Query) => Promise<Page>;
}

/** What the dashboard shows. None of these routes changes a session. */
export function dashboardRoutes(app: Api, { engine }: ApiContext): void {
  app.get(
    "/v1/overview",
    {
      schema: {
        summary: "Read the tenant's troubled sessions, queue and usage",
        response: { 200: wire.overviewSchema },
      },
    },
    (request) => readOverview(engine, request.caller),
  );

  app.get(
    "/v1/fleet",
    {
      config: { access: "admin" },
      schema: {
        summary: "Read every tenant's troubled sessions and jobs",
        querystring: wire.fleetQuerySchema,
        response: { 200: wire.fleetPageSchema },
      },
    },
    (request) => readFleet(engine.store, request.query),
  );

  function addView<Query, Page>(
    name: string,
    { summary, query, page, read }: SessionView<Query, Page>,
  ): void {
    app.get<{ Params: { id: string } }>(
      `${SESSION_PATH}/${name}`,
      { schema: { summary, params: sessionParams, querystring: query, response: { 200: page } } },
      async (request) =>
        read(await engine.open(request.caller.tenant, request.params.id), request.query as Query),
    );
  }

  addView("transcript", {
    summary: "Read a branch as clipped text, newest first",
    query: wire.transcriptQuerySchema,
    page: wire.transcriptPageSchema,
    read: readTranscript,
  });
  addView("place", {
    summary: "Find the cut, and the transcript's page around an entry",
    query: wire.placeQuerySchema,
    page: wire.placeSchema,
    read: readPlace,
  });
  addView("timeline", {
    summary: "Read the context's size along a branch, newest first",
    query: wire.timelineQuerySchema,
    page: wire.timelinePageSchema,
    read: readTimeline,
  });
  addView("tree", {
    summary: "Read an outline of all branches, oldest first",
    query: wire.treeQuerySchema,
    page: wire.treePageSchema,
    read: readTree,
  });
  addView("model-view", {
    summary: "Read the context as clipped text, without compacting",
    query: wire.modelViewQuerySchema,
    page: wire.modelViewPageSchema,
    read: readModelView,
  });
  addView("model-view/text", {
    summary: "Read the text of one item of the context, as it is sent",
    query: wire.sentTextQuerySchema,
    page: wire.textPageSchema,
    read: readSentText,
  });
  addView("model-view/search", {
    summary: "Find a string in the context, as it is sent",
    query: wire.sentSearchQuerySchema,
    page: wire.sentSearchResultSchema,
    read: searchSentText,
  });
}
