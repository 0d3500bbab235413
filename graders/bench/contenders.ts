import { copyFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { distFolder, installRoot } from "../src/base/install-root";
import { writeWhole } from "../src/base/write-file";
import type { Entry } from "./submissions";
import { node, type Timed, timed } from "./timed";
import { type JestFile, ofJest, ofScore, type Verdicts } from "./verdicts";

export const ROLLCALL: string = join(distFolder, "rollcall.js");
const JEST = join(installRoot, "node_modules/jest/bin/jest.js");
const TSC = join(installRoot, "node_modules/typescript/bin/tsc");
const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.log("peak",process.resourceUsage().maxRSS))';

export async function rollcallOne(scratch: string, { className, text }: Entry): Promise<Timed<Verdicts>> {
  writeWhole(join(scratch, `${className}.ts`), text, { flush: false });
  return timed(async () => ofScore(JSON.parse(await node([ROLLCALL, "grade", `${className}.ts`, "--json"], scratch))));
}

/** One run of the command, with the most memory that it held. */
export async function measured(args: string[], cwd: string): Promise<{ seconds: number; peakMb: number }> {
  const { seconds, result } = await timed(() => node(["--import", REPORT_PEAK, ROLLCALL, ...args], cwd));
  return { seconds, peakMb: Number(/peak (\d+)\s*$/.exec(result)?.[1]) / 1024 };
}

/** The whole `class` command, reports included. Given an earlier run's folder, the entries join or replace its own. */
export async function rollcallClass(
  scratch: string,
  entries: Entry[],
  cores: number,
  folder = mkdtempSync(join(scratch, "class-")),
): Promise<Timed<Verdicts[]> & { peakMb: number; folder: string }> {
  for (const { name, className, text } of entries)
    writeWhole(join(folder, "in", name, `${className}.ts`), text, { flush: false });
  const run = await measured(["class", "in", "--out", "out", "--jobs", `${cores}`], folder);
  const verdicts = entries.map(({ name }) =>
    ofScore(JSON.parse(readFileSync(join(folder, "out/scores", `${name}.json`), "utf8"))),
  );
  return { ...run, result: verdicts, folder };
}

/** A project with the kit's suites, into which each submission is copied in turn. Its Jest cache stays warm. */
export class JestProject {
  private readonly folder: string;

  constructor(scratch: string, config: "ts-jest" | "swc") {
    this.folder = mkdtempSync(join(scratch, `${config}-`));
    for (const part of ["student-template/tests", "student-template/hints", "student-template/src", "graders/suites"]) {
      cpSync(join(installRoot, part), join(this.folder, part), { recursive: true });
    }
    mkdirSync(join(this.folder, "reference/src"), { recursive: true });
    copyFileSync(join(__dirname, "baselines", `${config}.config.cjs`), join(this.folder, "jest.config.cjs"));
    copyFileSync(join(__dirname, "baselines/tsconfig.json"), join(this.folder, "tsconfig.json"));
    symlinkSync(join(installRoot, "node_modules"), join(this.folder, "node_modules"), "junction");
  }

  /** In one process: for two test files that is quicker than starting Jest's workers. */
  one(entry: Entry): Promise<Timed<Verdicts>> {
    this.forward(entry);
    writeWhole(join(this.folder, "student-template/src", `${entry.className}.ts`), entry.text, { flush: false });
    return timed(async () => ofJest(await this.jest(["--runInBand", `${entry.id}.test`])));
  }

  batch(entries: Entry[], cores: number): Promise<Timed<Verdicts[]>> {
    rmSync(join(this.folder, "batch"), { recursive: true, force: true });
    for (const entry of entries) {
      const { name, id, className, text } = entry;
      this.forward(entry);
      writeWhole(join(this.folder, "batch", name, "src", `${className}.ts`), text, { flush: false });
      const lines = [
        `jest.doMock("../../student-template/src/${className}", () => require("./src/${className}"));`,
        `require("../../student-template/tests/${id}.test");`,
        `require("../../graders/suites/${id}.test");`,
      ];
      writeWhole(join(this.folder, "batch", name, "all.test.ts"), lines.join("\n"), { flush: false });
    }
    return timed(async () => {
      const files = await this.jest([`--maxWorkers=${cores}`]);
      await node([TSC, "--noEmit", "--types", "node"], this.folder);
      return entries.map(({ name }) =>
        ofJest(files.filter((file) => file.name.endsWith(join("batch", name, "all.test.ts")))),
      );
    });
  }

  /** Hidden suites import from the reference's folder. */
  private forward({ className }: Entry): void {
    writeWhole(
      join(this.folder, "reference/src", `${className}.ts`),
      `export * from "../../student-template/src/${className}";`,
    );
  }

  private async jest(args: string[]): Promise<JestFile[]> {
    return JSON.parse(await node([JEST, "--json", "--silent", ...args], this.folder)).testResults;
  }
}
