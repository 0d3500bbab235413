// `npm run bench -- review`. docs/speed.md gives the method.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { distFolder } from "../src/base/install-root";
import { saveDecisions } from "../src/classroom/decisions/decide";
import { openClassFolder } from "../src/classroom/folder/class-folder";
import { reviewClass } from "../src/classroom/review-class";
import { launchChromium } from "./chromium";
import { largeClass, STUDENTS } from "./large-class";
import type { Entry } from "./submissions";
import { timed } from "./timed";

const MARKED = 1000;
const PRESSES = 50;

const bin = join(distFolder, "rollcall.js");

async function makeClass(scratch: string, make: (count: number) => Entry[]): Promise<string> {
  const dir = await largeClass(scratch, make);
  writeFileSync(join(dir, "policy.yaml"), "handMarked:\n  - { id: style, title: Style, points: 10 }\n");
  let review = reviewClass(openClassFolder(dir));
  const mark = { kind: "mark", assignment: review.assignments[0].id, criterion: "style", points: 8 } as const;
  for (const student of review.students.slice(-MARKED)) review = saveDecisions(review, student, [mark]);
  return dir;
}

/** Milliseconds from a key's press until the frame after the one in which the page has nothing left to load or save. */
async function press(page: Page, key: string): Promise<number> {
  await page.evaluate(() => {
    const timing = new Promise((resolve) => {
      const watch = ({ timeStamp }: KeyboardEvent): void => {
        const check = (): void => {
          const busy =
            document.querySelector("[aria-busy=true]") || document.querySelector(".said")?.textContent === "Saving…";
          if (busy) requestAnimationFrame(check);
          else setTimeout(() => resolve(performance.now() - timeStamp));
        };
        requestAnimationFrame(check);
      };
      addEventListener("keydown", watch, { once: true });
    });
    Object.assign(window, { timing });
  });
  await page.keyboard.press(key);
  return page.evaluate("timing");
}

export async function reviewPage(scratch: string, make: (count: number) => Entry[]): Promise<void> {
  const dir = await makeClass(scratch, make);
  const browser = await launchChromium();
  const server = spawn(process.execPath, [bin, "review", dir, "--no-open"], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const start = await timed(async () => String(await once(server.stdout, "data")).match(/http\S+/)?.[0] ?? "");
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    const open = await timed(() => page.goto(start.result).then(() => page.locator(".cm-line").first().waitFor()));
    await page.keyboard.type("cName this number.\t1");
    const forAll = await press(page, "Enter");
    const times: Record<string, number[]> = { "Next student": [], "Save a comment": [], "Save a mark": [] };
    for (let turn = 0; turn < PRESSES; turn++) {
      for (const [index, list] of Object.values(times).entries()) list.push(await press(page, "j1f"[index]));
    }
    const done = await page.locator(".progress").innerText();
    if (done !== `${MARKED + PRESSES} of ${STUDENTS} done`) throw new Error(`the page says "${done}".`);
    console.log(
      `With ${STUDENTS} students, the server starts in ${start.seconds.toFixed(2)} s, and the page opens in ${open.seconds.toFixed(2)} s.`,
    );
    console.log(
      `A new reusable comment is saved in ${forAll.toFixed(0)} ms.\n\n| | Median | Slowest of ${PRESSES} |\n|---|---|---|`,
    );
    for (const [what, list] of Object.entries(times)) {
      list.sort((a, b) => a - b);
      console.log(`| ${what} | ${list[PRESSES >> 1].toFixed(0)} ms | ${list[PRESSES - 1].toFixed(0)} ms |`);
    }
  } finally {
    await browser.close();
    if (server.kill("SIGINT")) await once(server, "exit");
  }
}
