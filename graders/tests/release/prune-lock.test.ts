import { pruneLock, unlocked } from "../../src/release/prune-lock";

const locked = {
  "": { dependencies: { app: "^1.0.0", unused: "^1.0.0" }, devDependencies: { tool: "1" } },
  "node_modules/app": { version: "1.2.0", dependencies: { "@scope/lib": "2" }, peerDependencies: { host: "1" } },
  "node_modules/app/node_modules/@scope/lib": { version: "2.0.0", dependencies: { leaf: "1" } },
  "node_modules/@scope/lib": { version: "1.0.0" },
  "node_modules/host": { version: "1.0.0" },
  "node_modules/leaf": { version: "1.0.0", resolved: "https://registry.example/leaf/-/leaf-1.0.0.tgz" },
  "node_modules/native": { version: "1.0.0", dev: true, optional: true },
  "node_modules/tool": {
    version: "1.0.0",
    dev: true,
    optionalDependencies: { native: "1" },
    peerDependencies: { unused: "1" },
    peerDependenciesMeta: { unused: { optional: true } },
  },
  "node_modules/unused": { version: "1.0.0", dependencies: { "@scope/lib": "1" } },
};

test("pruning keeps what Node would load, and marks each package by how it is needed now", () => {
  const pruned = pruneLock(locked, { dependencies: { tool: "1" }, devDependencies: { app: "^1.0.0" } });
  const flags = Object.entries(pruned).map(([path, entry]) =>
    [path, ...(["dev", "optional", "peer", "resolved"] as const).filter((flag) => entry[flag])].join(" "),
  );
  expect(flags).toEqual([
    "",
    "node_modules/app dev",
    "node_modules/app/node_modules/@scope/lib dev",
    "node_modules/host dev peer",
    "node_modules/leaf dev",
    "node_modules/native optional",
    "node_modules/tool",
  ]);
});

test("a range is covered if the lockfile was made for it, or if it starts at the locked version", () => {
  const devDependencies = { app: "^1.0.0", leaf: "~1.0.0", host: "1.0.0", tool: "2", absent: "1" };
  expect(unlocked(locked, { devDependencies })).toEqual(["tool@2", "absent@1"]);
});
