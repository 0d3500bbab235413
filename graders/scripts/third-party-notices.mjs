import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./ready.mjs";

/** The licence of every package that has a file among a bundle's inputs. A release hands the bundles on to students. */
export function thirdPartyNotices(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const notices = [...folders].sort().map((folder) => {
    const read = (name) => readFileSync(join(root, folder, name), "utf8");
    const { name, version, license } = JSON.parse(read("package.json"));
    const texts = readdirSync(join(root, folder)).filter((file) => /^licen[cs]e/i.test(file));
    return [`${name} ${version} (${license})`, ...texts.map(read)].join("\n\n").trim();
  });
  return `${["The files in this folder contain the following packages.", ...notices].join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}
