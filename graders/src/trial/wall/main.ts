// The solution's realm. Tests meet only stand-ins with the public members, so every solution looks the same to them.
import type { PublicExport } from "../../compile/public-exports";
import type { Gate, Wall } from "../gate";
import { drawsFor, installSurroundings, loaderFor } from "../realm";
import { Crossing } from "./crossing";
import { standInClass } from "./stand-in-class";

export function build(gate: Gate): Wall {
  const crossing = new Crossing(gate);
  const { draw, restart } = drawsFor("solution", gate.ask);
  const { global, replacedRandom, math, random } = gate;
  installSurroundings();
  Math.random = (): number => {
    if (global.Math === math && math.random === random) return draw();
    const value = crossing.callTests(replacedRandom, undefined, []);
    crossing.recorder.draw(value);
    return value as number;
  };

  function open(files: Record<string, string>, exports: PublicExport[]): ReturnType<Wall["open"]> {
    const load = loaderFor("solution", gate.ask, (specifier) => {
      throw new Error(`a solution for students' tests cannot import "${specifier}"`);
    });
    const modules: ReturnType<Wall["open"]> = Object.create(null);
    const found = exports
      .filter(({ file }) => file in files)
      .map((shape) => ({ shape, value: (load(files[shape.file]) as Record<string, unknown>)[shape.name] }));
    if (!exports.every(({ file, members }) => file in files && members)) crossing.recorder.giveUp();
    // Classes go first, since another export may hold an instance.
    for (const { shape, value } of found) if (shape.members && value) standInClass(crossing, shape, value);
    for (const { shape, value } of found) {
      modules[shape.file] ??= new gate.builtIns.Object() as Record<string, unknown>;
      modules[shape.file][shape.name] = crossing.outward(value);
    }
    return modules;
  }
  return { open, thrown: (error) => crossing.thrown(error), restartDraws: restart, flushTape: crossing.recorder.flush };
}
