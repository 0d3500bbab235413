import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import ts from "typescript";
import { root } from "../support/cli";
import { unzipped } from "../support/zip";
import { contentsOf } from "./folders";

/** Bundlers, JSON and source maps change spacing, quotes and escapes, so only the rest is compared. */
const squeezed = (text: string) => text.replace(/\\[nrt]|[\s\\"'`]/g, "");

const textsIn = (folder: string) =>
  [...contentsOf(join(root, folder))].filter(([path]) => path.endsWith(".ts")).map(([, content]) => String(content));

/** The titles in the hidden Jest files, as written. */
export function hiddenTitles() {
  const titles: string[] = [];
  const visit = (node: ts.Node) => {
    if (ts.isCallExpression(node) && /^(?:test|it)\b/.test(node.expression.getText())) {
      const [title] = node.arguments;
      if (title && (ts.isStringLiteralLike(title) || ts.isTemplateExpression(title)))
        titles.push(title.getText().slice(1, -1));
    }
    ts.forEachChild(node, visit);
  };
  for (const text of textsIn("graders/suites"))
    visit(ts.createSourceFile("suite.ts", text, ts.ScriptTarget.Latest, true));
  return titles;
}

/** The long lines of code in a folder of solutions that the template and the handouts do not give away on purpose. */
export function distinctiveLines(folder: string) {
  const handouts = [...contentsOf(join(root, "assignments")).values()];
  const template = ["src", "tests", "programs"].flatMap((part) => textsIn(`student-template/${part}`));
  const given = squeezed([...template, ...handouts].join("\n"));
  const lines = new Set(textsIn(folder).flatMap((text) => text.split("\n").map((line) => line.trim())));
  // A counting loop's first line is the same in everyone's code.
  return [...lines].filter(
    (line) => squeezed(line).length >= 40 && !/^for \(let /.test(line) && !given.includes(squeezed(line)),
  );
}

/** Which of `secrets` are in the files, or in the archives and inline source maps inside them. */
export async function leaks(files: Map<string, Buffer>, secrets: string[]) {
  const texts = await Promise.all([...files.values()].map(unpacked));
  const everything = squeezed(texts.join("\n"));
  return secrets.filter((secret) => everything.includes(squeezed(secret)));
}

async function unpacked(content: Buffer): Promise<string> {
  const text = content.toString();
  let inner = [...text.matchAll(/base64,([\w+/=]{40,})/g)].map(([, data]): Buffer => Buffer.from(data, "base64"));
  if (text.startsWith("PK\x03\x04")) inner = [...(await unzipped(content)).values()];
  if (content[0] === 0x1f && content[1] === 0x8b) inner = [gunzipSync(content)];
  return [text, ...(await Promise.all(inner.map(unpacked)))].join("\n");
}

export { unzipped };
