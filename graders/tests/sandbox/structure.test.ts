import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { Pulse } from "../../src/base/pulse";
import { Meter } from "../../src/sandbox/meter";
import { Services } from "../../src/sandbox/services";
import { Reply } from "../../src/sandbox/wire/messages";
import { root } from "../support/cli";

const folder = join(root, "graders/src/sandbox");

test("no module of the sandbox imports itself at run time, directly or through others", () => {
  const entryPoints = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) =>
    /(?<!\.d)\.ts$/.test(path),
  );
  // The bundler drops imports that bring only types.
  const { inputs } = buildSync({
    entryPoints,
    absWorkingDir: folder,
    outdir: "unused",
    bundle: true,
    packages: "external",
    platform: "node",
    write: false,
    metafile: true,
  }).metafile;
  const cyclesFrom = (trail: string[]): string[] =>
    inputs[trail.at(-1) as string].imports
      .filter(({ external }) => !external)
      .flatMap(({ path }) => (trail.includes(path) ? [[...trail, path].join(" > ")] : cyclesFrom([...trail, path])));
  expect(inputs["guest/main.ts"].imports.map(({ path }) => path)).toContain("guest/mirrors.ts");
  expect(Object.keys(inputs).flatMap((path) => cyclesFrom([path]))).toEqual([]);
});

test("an unknown operation is an error, on each side of the wall", () => {
  const meter = new Meter({ steps: 1e6, memoryMb: 16 }, new Pulse(), false);
  expect(() => new Services(new Map(), { meter }).answer(["readFile", "x"])).toThrow('no operation "readFile"');
  const script = `${readFileSync(join(root, "graders/dist/guest.js"), "utf8")};guest.receive`;
  const receive = runInNewContext(script, { host: () => "0", InternalError: class {} });
  const replies = ['[0,["catchUp"]]', '[0,["catchOn"]]'].map((request) => JSON.parse(receive(request))[0]);
  expect(replies).toEqual([Reply.Returned, Reply.Threw]);
});
