import { chmodSync, cpSync, existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { read, readJson, released, write } from "../release/folders";
import { hiddenTitles } from "../release/leaks";
import { attemptShell, shell } from "../release/shell";
import { root, scratch } from "../support/cli";

const card = read(root, "reference/src/PlayingCard.ts");
const solutions = Object.fromEntries(
  ["AnySidedDie.ts", "BoggleDie.ts", "PlayingCard.ts"].map((name) => [name, read(root, "reference/src", name)]),
);
let zip: string;
let source: string;

/** Unpacks the zip and runs its setup.sh. A stand-in for curl serves an archive that links to this machine's Node. */
function setUp(afterListing = "") {
  const [folder, site] = [
    scratch(),
    scratch({ curl: '#!/bin/bash\nfor url; do :; done\ncat "$SITE/$(basename "$url")"' }),
  ];
  chmodSync(join(site, "curl"), 0o755);
  shell(
    `mkdir -p node/bin && ln -s "$(command -v node)" "$(command -v npm)" node/bin
     for cpu in x64 arm64; do tar -czf "node-v24.0.0-linux-$cpu.tar.gz" node; done
     sha256sum node-v* > SHASUMS256.txt
     ${afterListing}`,
    site,
  );
  const script = 'unzip -q "$ZIP" && PATH="$SITE:$PATH" ./setup.sh';
  return { folder, ...attemptShell(script, folder, { ZIP: zip, SITE: site }) };
}

beforeAll(() => {
  zip = join(released("--gradescope"), "autograder.zip");
  const { folder, status, output } = setUp();
  if (status !== 0) throw new Error(output);
  source = folder;
});

/** Grades in a copy of /autograder, after `tamper` has had its way with the copy of the zip's files. */
function submit(files: Record<string, string>, tamper = (_source: string) => {}) {
  const folder = scratch({
    "peak.js": 'process.on("exit", () => require("fs").writeFileSync("peak", String(process.resourceUsage().maxRSS)));',
  });
  mkdirSync(join(folder, "submission"));
  for (const [path, text] of Object.entries(files)) write(folder, `submission/${path}`, text);
  cpSync(join(source, "kit"), join(folder, "source/kit"), { recursive: true });
  for (const name of ["node", "node_modules"]) symlinkSync(join(source, name), join(folder, "source", name));
  cpSync(join(source, "run_autograder"), join(folder, "run_autograder"));
  tamper(join(folder, "source"));
  const env = { AUTOGRADER: folder, NODE_OPTIONS: `--require "${join(folder, "peak.js")}"` };
  const { status, output } = attemptShell('"$AUTOGRADER/run_autograder"', scratch(), env);
  const peakMb = existsSync(join(folder, "peak")) ? Number(read(folder, "peak")) / 1024 : Number.NaN;
  return { status, log: output, peakMb, results: readJson(folder, "results/results.json") };
}

test("setup.sh stops at a download whose checksum is wrong", () => {
  const { folder, status, output } = setUp("echo damage | tee -a node-v*");
  expect([status, existsSync(join(folder, "node")), output]).toEqual([1, false, expect.stringContaining("FAILED")]);
});

test("the references get full marks, with the hidden checks' points held back", () => {
  const { status, results } = submit(solutions);
  const points = (visibility: string) =>
    results.tests.filter((test) => test.visibility === visibility).reduce((sum, test) => sum + test.score, 0);
  expect([status, results.score]).toEqual([0, 300]);
  expect(points("visible")).toBeCloseTo(120);
  expect(points("after_published")).toBeCloseTo(180);
});

test("the log, the top-level output and the visible tests tell nothing of a hidden check", () => {
  const telling = card.replace(
    /constructor\((\w+).*\{/,
    '$& if (Number.isNaN($1)) { console.log("MARK"); throw "MARK"; }',
  );
  const { log, results } = submit({ "PlayingCard.ts": telling });
  const seen = JSON.stringify([log, results.output, results.tests.filter((test) => test.visibility === "visible")]);
  expect(JSON.stringify(results)).toContain("MARK");
  expect(["MARK", ...hiddenTitles()].filter((secret) => seen.includes(secret))).toEqual([]);
});

test("a memory hog loses its own points, within 768 MB", () => {
  const hog =
    "export class BoggleDie { constructor() { const all = []; for (;;) all.push(new Array(1e5).fill(0.5)); } }";
  const { peakMb, results } = submit({ ...solutions, "BoggleDie.ts": hog });
  expect(results.score).toBe(200);
  expect(peakMb).toBeLessThan(768);
});

test.each<[string, Record<string, string>, (source: string) => void]>([
  ["two differing files", { "a/PlayingCard.ts": card, "b/PlayingCard.ts": `${card}\nlet other;` }, () => {}],
  ["a broken suite", solutions, (folder) => write(folder, "kit/graders/suites/playing-card.test.ts", "throw 'MARK';")],
  ["packages that were not installed", solutions, (folder) => rmSync(join(folder, "node_modules"))],
  ["a grader that cannot start", solutions, (folder) => rmSync(join(folder, "kit/graders/dist/rollcall.js"))],
  [
    "a grader that is killed",
    solutions,
    (folder) => write(folder, "kit/graders/dist/rollcall.js", 'process.kill(process.pid, "SIGKILL");'),
  ],
])("with %s there is no score, and so no zero", (_, files, tamper) => {
  const { score, tests, output } = submit(files, tamper).results;
  expect([score, tests]).toEqual([undefined, undefined]);
  expect(output).toContain("This is not a zero.");
  expect(output).not.toContain("MARK");
});
