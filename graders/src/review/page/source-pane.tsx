import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SourceFile } from "../../base/source-file";
import { locationsIn } from "../../report/html/listing";
import { tidy } from "../../report/html/marks";
import type { Standing } from "../../score/standing";
import { isCode } from "../mask";
import { addressOf } from "./api";
import { CommentCard } from "./comments";
import { chooseLines, fileShown, filesShown } from "./cursor";
import { masked } from "./hidden-names";
import { chosenPlace, state } from "./state";
import { type Overlay, Viewer } from "./viewer";

export function SourcePane({ standing }: { standing: Standing }): JSX.Element {
  const file = fileShown();
  const { line, endLine } = chosenPlace();
  if (!file)
    return (
      <p class="source-pane empty">{standing.automatic ? "There is no file to show." : "Nothing was handed in."}</p>
    );
  return (
    <section class="source-pane" aria-label="Source">
      <nav class="files" aria-label="Files">
        {filesShown().map(({ path }) => (
          <button type="button" aria-current={path === file.path} onClick={() => chooseLines(path)}>
            {pathShown(path)}
          </button>
        ))}
        <span class="muted" aria-live="polite">
          {line ? (endLine ? `Lines ${line}–${endLine}` : `Line ${line}`) : "Click a line, or press ↓"}
        </span>
      </nav>
      {file.isText ? (
        <Code file={file} standing={standing} />
      ) : (
        <p class="empty">
          This is not a text file.{" "}
          <a
            href={addressOf(`/download/${state.student?.key}/${state.student?.sources.indexOf(file)}`)}
            download={pathShown(file.path.split("/").at(-1) ?? "")}
          >
            Download it
          </a>
        </p>
      )}
    </section>
  );
}

const pathShown = (path: string): string => tidy(masked(path, "anywhere"), 80);

function Code({ file: { path, text }, standing }: { file: SourceFile; standing: Standing }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const viewer = useRef<Viewer>();
  const overlay = overlayOf(path, standing);
  const { head } = state.cursor;
  useLayoutEffect(() => {
    viewer.current = new Viewer(box.current as HTMLElement, (anchor, line) =>
      chooseLines(fileShown()?.path, anchor ?? state.cursor.anchor ?? line, line),
    );
    return () => viewer.current?.close();
  }, []);
  useLayoutEffect(() => {
    const code = isCode(path);
    viewer.current?.open(masked(text, code ? "comments" : "anywhere"), `Source of ${pathShown(path)}`, code);
    const first = overlay.ranges.find(({ kind }) => kind === "failing");
    if (first) viewer.current?.reveal(first.from, 160);
  }, [state.student?.key, path, text, state.route.anonymous]);
  useLayoutEffect(() => viewer.current?.draw(overlay));
  useLayoutEffect(() => {
    if (head) viewer.current?.reveal(head, 50);
  }, [head, path]);
  return <div class="viewer" ref={box} />;
}

function overlayOf(path: string, { automatic, comments }: Standing): Overlay {
  const failing = (automatic ? locationsIn(automatic) : []).filter(({ file }) => file === path);
  const placed = comments.flatMap((comment) =>
    comment.file === path && comment.line ? { comment, from: comment.line, to: comment.endLine ?? comment.line } : [],
  );
  const { line, endLine } = chosenPlace();
  return {
    ranges: [
      ...failing.map(({ line }) => ({ from: line, to: line, kind: "failing" as const })),
      ...placed.map(({ from, to }) => ({ from, to, kind: "commented" as const })),
      ...(line ? [{ from: line, to: endLine ?? line, kind: "chosen" as const }] : []),
    ],
    notes: placed.map(({ comment, to }) => ({
      line: to,
      version: JSON.stringify(comment),
      element: <CommentCard comment={comment} />,
    })),
  };
}
