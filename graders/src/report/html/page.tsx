import { createHash } from "node:crypto";
import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";

/**
 * Returns a renderer of self-contained pages. Their policy admits this style and this script and nothing else, so
 * a `style` attribute has no effect: sizes that depend on data are SVG attributes.
 */
export function pageWith(style: string, script?: string): (title: string, parts: Iterable<JSX.Element>) => string {
  const policy = [
    "default-src 'none'",
    `style-src ${digest(style)}`,
    ...(script ? [`script-src ${digest(script)}`] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  return (title, parts) => {
    const head = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${renderToString(<title>{title}</title>)}
<style>${style}</style>
</head>
<body>
`;
    const foot = `${script ? `<script>${script}</script>` : ""}\n</body>\n</html>\n`;
    // A string built by appending takes many times its length in memory, so each part is packed as soon as it is made.
    const body = Array.from(parts, (part) => Buffer.from(renderToString(part)));
    return Buffer.concat([Buffer.from(head), ...body, Buffer.from(foot)]).toString();
  };
}

function digest(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
