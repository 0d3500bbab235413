import { sortedBy } from "../intake/submission";

type Ranges = Record<string, string>;

/** The fields that `package.json` and an entry of `package-lock.json` share. */
export interface Package {
  name?: string;
  version?: string;
  dependencies?: Ranges;
  devDependencies?: Ranges;
  optionalDependencies?: Ranges;
  peerDependencies?: Ranges;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
}

export interface LockEntry extends Package {
  resolved?: string;
  link?: boolean;
  dev?: boolean;
  optional?: boolean;
  devOptional?: boolean;
  peer?: boolean;
}

/** A lockfile's `packages`, by path. The project itself is at "". */
export type Locked = Record<string, LockEntry>;

const KINDS = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"] as const;
type Kind = (typeof KINDS)[number];
const LEADING_KEYS = ["name", "version", "integrity", "dependencies"];

const rangesOf = (entry: Package = {}): Ranges => Object.assign({}, ...KINDS.map((kind) => entry[kind]));

/** What `project` asks for that `locked` was not made for, as `name@range`. */
export function unlocked(locked: Locked, project: Package): string[] {
  const known = rangesOf(locked[""]);
  return Object.entries(rangesOf(project))
    .filter(([name, range]) => {
      const version = locked[`node_modules/${name}`]?.version;
      return !version || ![known[name], version, `^${version}`, `~${version}`].includes(range);
    })
    .map(([name, range]) => `${name}@${range}`);
}

/** The part of `locked` that `project` needs, on any platform, with no download addresses. */
export function pruneLock(locked: Locked, project: Package): Locked {
  const { name, version } = project;
  const root: Package = { name, version, ...Object.fromEntries(KINDS.map((kind) => [kind, project[kind]])) };
  const tree: Locked = { ...locked, "": root };
  const [all, notDev, notOptional, notPeer] = (
    [undefined, "devDependencies", "optionalDependencies", "peerDependencies"] as const
  ).map((kind) => reachable(tree, kind));
  const entries = Object.entries(tree)
    .filter(([path]) => all.has(path))
    .map(([path, { resolved: _resolved, devOptional: _devOptional, ...entry }]) => [
      path,
      inNpmOrder({
        ...entry,
        dev: !notDev.has(path) || undefined,
        optional: !notOptional.has(path) || undefined,
        peer: !notPeer.has(path) || undefined,
      }),
    ]);
  return Object.fromEntries(entries);
}

/** In any other order, a student's first `npm install` would rewrite the whole lockfile. */
function inNpmOrder(entry: LockEntry): LockEntry {
  const rank = ([key, value]: [string, unknown]): string => {
    const isObject = typeof value === "object" && !Array.isArray(value);
    return `${Number(isObject)}${LEADING_KEYS.includes(key) ? LEADING_KEYS.indexOf(key) : key}`;
  };
  return Object.fromEntries(sortedBy(Object.entries(entry), rank));
}

function reachable(tree: Locked, without: Kind | undefined): Set<string> {
  const reached = new Set([""]);
  for (const path of reached) {
    const entry = tree[path];
    for (const kind of KINDS.filter((each) => each !== without)) {
      for (const name of Object.keys(entry[kind] ?? {})) {
        if (kind === "peerDependencies" && entry.peerDependenciesMeta?.[name]?.optional) continue;
        const found = nearest(tree, path, name);
        if (found) reached.add(found);
      }
    }
  }
  return reached;
}

/** Looks where Node would: in the package's own `node_modules`, then in each one above. */
function nearest(tree: Locked, from: string, name: string): string | undefined {
  const path = `${from && `${from}/`}node_modules/${name}`;
  if (path in tree) return path;
  if (from === "") return undefined;
  return nearest(tree, from.slice(0, Math.max(0, from.lastIndexOf("/node_modules/"))), name);
}
