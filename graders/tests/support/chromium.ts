import type { Browser, BrowserContextOptions } from "playwright-core";
import { launchChromium } from "../../bench/chromium";

/** One browser for a test file. A script error or a breach of a page's policy fails the test in which it happens. */
export function useChromium() {
  let browser: Browser;
  const complaints: string[] = [];
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(complaints.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  async function newPage(options: BrowserContextOptions = {}) {
    const page = await (await browser.newContext(options)).newPage();
    page.on("pageerror", ({ message }) => complaints.push(message));
    page.on("console", (message) => complaints.push(message.text()));
    return page;
  }
  return { complaints, newPage };
}
