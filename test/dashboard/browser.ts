import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, beforeEach, expect, inject, onTestFinished } from "vitest";
import { startTestServer, type TestServer, type TestServerOptions } from "../support/api.ts";
import { chromiumPath } from "../support/chromium.ts";
import { type StandIn, startStandIn } from "../support/stand-in.ts";

const NO_BROWSER = "Chromium was not found: put it on PATH, or name it in TURNFOLD_CHROMIUM";
const PATIENCE_MS = 30_000;

/** They keep the browser from calling anything but the server under test. */
const QUIET_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const launchBrowser = (): Promise<Browser> =>
  chromium.launch({ executablePath: chromiumPath, args: QUIET_FLAGS });

export const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: PATIENCE_MS });

export async function signIn(page: Page, key: string): Promise<void> {
  await page.getByLabel("Turnfold key").fill(key);
  await page.keyboard.press("Enter");
}

/** The names in the first column of the page's table. */
export const listedOn = (page: Page) => () => page.locator("td:first-child > a").allInnerTexts();

export interface Dashboard {
  server: TestServer;
  model: StandIn;
  page: Page;
  /** Opens a route, such as `/sessions/a`. */
  visit: (route: string) => Promise<unknown>;
}

/** Starts Chromium for the calling file. The result starts one test's server and tab. */
export function useDashboard(): (
  server?: TestServerOptions,
  tab?: BrowserContextOptions,
) => Promise<Dashboard> {
  const cleanup = new AsyncDisposableStack();
  let browser: Browser;

  beforeAll(async () => {
    if (!chromiumPath && process.env.CI === "true") throw new Error(NO_BROWSER);
    if (!chromiumPath) return;
    browser = cleanup.use(await launchBrowser());
  });
  beforeEach(({ skip }) => skip(!chromiumPath, NO_BROWSER));
  afterAll(() => cleanup.disposeAsync());

  return async (serverOptions, tabOptions) => {
    const model = await startStandIn();
    onTestFinished(() => model.close());
    const env = { TURNFOLD_SUMMARY_MODEL: "stand-in", OPENAI_BASE_URL: model.url, OPENAI_API_KEY: "unused" };
    const server = await startTestServer({ env, dashboardDir: inject("dashboardDir"), ...serverOptions });
    onTestFinished(() => server.close());

    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...tabOptions });
    page.setDefaultTimeout(PATIENCE_MS);
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => {
      if (line.text().includes("Content Security Policy")) faults.push(line.text());
    });
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    return { server, model, page, visit: (route) => page.goto(`${server.url}/#${route}`) };
  };
}
