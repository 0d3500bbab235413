import { printableLine } from "../base/printable";
import { zipOf } from "../base/zip";
import { languageOf } from "../intake/file-names";
import type { ReturnAddress } from "../platforms/handed-in";
import { feedbackPage } from "../report/html/feedback-page";
import { locationsIn } from "../report/html/listing";
import { gradeText } from "../report/html/standing-view";
import type { StudentResult } from "../score/class-results";
import type { Comment, Standing } from "../score/standing";
import { commentedSource, type Remark } from "./commented-source";
import { commentLines, standingLines } from "./feedback-text";

export type ReturnedFile = [entry: string, content: Buffer];

export const PAGE_NAME = "feedback.html";

const takesComments = ({ path = "" }: ReturnAddress): boolean =>
  ["ts", "js"].includes(languageOf(path) ?? "") || /^[^.]+$|\.(?:te?xt|java|md)$/i.test(path);

/**
 * Feedback for a platform that shows a returned file under the name of one that was handed in, so that what the file
 * holds must suit that name. It is empty if no name does, as with a PDF.
 */
export async function returnedFiles(student: StudentResult, addresses: ReturnAddress[]): Promise<ReturnedFile[]> {
  const texts = addresses.filter(takesComments);
  const graded = texts.filter(({ path }) => student.standings.some(({ automatic }) => automatic?.file === path));
  if (graded.length > 0) return asComments(student, graded, texts);
  const page = (): Buffer => Buffer.from(feedbackPage(student));
  const named = (ending: RegExp): string | undefined => addresses.find(({ path = "" }) => ending.test(path))?.entry;
  const [zip, html] = [named(/\.zip$/i), named(/\.html?$/i)];
  if (zip) return [[zip, await zipOf([[PAGE_NAME, page()]])]];
  if (texts.length > 0)
    return asComments(
      student,
      [texts.find(({ path }) => student.sources.some((file) => file.path === path)) ?? texts[0]],
      texts,
    );
  return html ? [[html, page()]] : [];
}

/** Each assignment's feedback heads its own file, or else the first. A helper file goes back if it has comments. */
function asComments(student: StudentResult, main: ReturnAddress[], all: ReturnAddress[]): ReturnedFile[] {
  const { id, name, standings, sources, total } = student;
  const sourceOf = ({ path }: ReturnAddress): string | undefined => sources.find((file) => file.path === path)?.text;
  const isPlaced = ({ file, line }: Comment): boolean =>
    line !== undefined && all.some((address) => address.path === file && sourceOf(address) !== undefined);
  const placed = standings.flatMap(({ comments }) => comments.filter(isPlaced));
  const homeOf = ({ automatic }: Standing): ReturnAddress =>
    main.find(({ path }) => path === automatic?.file) ?? main[0];
  const returned = all.filter((address) => main.includes(address) || placed.some(({ file }) => file === address.path));

  return returned.map((address) => {
    const own = standings.filter((standing) => homeOf(standing) === address);
    const account = own.flatMap((standing) => ["", ...standingLines(standing, isPlaced)]);
    const failing = own
      .flatMap(({ automatic }) => (automatic ? locationsIn(automatic) : []))
      .filter(({ file, line }) => account.some((text) => `${text} `.includes(`${file}:${line} `)));
    const remarks: Remark[] = [
      ...[...new Set(failing.filter(({ file }) => file === address.path).map(({ line }) => line))].map((line) => ({
        after: line,
        lines: [`^ Line ${line}, which the feedback points to.`],
      })),
      ...placed
        .filter(({ file }) => file === address.path)
        .map((comment) => ({ after: comment.endLine ?? comment.line ?? 0, lines: commentLines(comment, false) })),
    ];
    const heading = [
      `Feedback for ${printableLine(name || id)}`,
      ...(standings.length > 1 ? [`Total: ${gradeText({ ...student, points: total })}`] : []),
      ...account,
      ...(remarks.length > 0 ? ["", "Line numbers are those of the file as you handed it in."] : []),
    ];
    return [address.entry, Buffer.from(commentedSource(sourceOf(address) ?? "", heading, remarks))];
  });
}
