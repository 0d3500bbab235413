import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { causeOf, InputError } from "../base/input-error";
import { distFolder } from "../base/install-root";
import { readReportsRecord } from "../classroom/folder/reports-record";
import { sourcesOf } from "../classroom/students";
import { resultOf } from "../classroom/write-reports";
import { feedbackPage } from "../report/html/feedback-page";
import { SIMILAR_STYLE } from "../report/html/similar-list";
import { STAFF_STYLE } from "../report/html/staff-style";
import { BASE_STYLE } from "../report/html/style";
import { ownResult } from "../score/audience";
import { Clash, requestFault, saveChanges } from "./changes";
import type { Desk } from "./desk";
import { onlyOwnPage, pagePolicy } from "./guards";
import type { Change, ClassView, Saved } from "./protocol";
import type { ReportWriter } from "./report-writer";
import { REVIEW_STYLE } from "./style";
import { mistakesView, overviewHtml, rowsOf, studentView } from "./views";

const LARGEST_REQUEST = 1 << 20;
const CHOICES_OF_WORK = ["file", "attempt", "use"];

export interface Setting {
  desk: Desk;
  reports: Pick<ReportWriter, "writeSoon" | "catchUp" | "between" | "fault">;
  token: string;
  /** Known once the server listens. */
  port: () => number;
  by: string;
  kit?: string;
}

const frame = (token: string, folder: string): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Review · Rollcall</title>
<link rel="icon" href="data:,">
<style>${BASE_STYLE}${STAFF_STYLE}${SIMILAR_STYLE}${REVIEW_STYLE}</style>
<script defer src="/page.js?token=${token}"></script>
</head>
<body data-folder="${folder}"></body>
</html>
`;

/** No route takes a path, so no request can name a file. */
export function reviewApp({ desk, reports, token, port, by, kit }: Setting): Hono {
  const app = new Hono();
  const faults = (): string[] => {
    const fault = desk.review.faults[0] ?? reports.fault;
    return fault ? [`Your changes are saved, but grades.csv and the pages cannot be rewritten: ${fault}`] : [];
  };
  app.use(pagePolicy, onlyOwnPage(token, port));
  app.get("/", (c) => c.html(frame(token, desk.key)));
  app.get("/page.js", (c) =>
    c.text(readFileSync(join(distFolder, "review-page.js"), "utf8"), 200, {
      "Content-Type": "text/javascript; charset=utf-8",
    }),
  );
  app.get("/feedback/:key", (c) => {
    const result = resultOf(desk.review, desk.student(c.req.param("key")));
    return c.html(feedbackPage(ownResult(result, readReportsRecord(desk.dir).revealHidden)));
  });
  app.get("/download/:key/:number", (c) => {
    const file = sourcesOf(desk.review.folder, desk.student(c.req.param("key")))[Number(c.req.param("number"))];
    if (!file?.bytes) return c.notFound();
    // Never shown in this origin, where a student's file could act with the token.
    return c.body(new Uint8Array(file.bytes), 200, {
      "Content-Type": "application/octet-stream",
      "Content-Disposition": "attachment",
    });
  });

  app.get("/api/class", async (c) => {
    if (reports.fault) await reports.catchUp();
    const before = desk.review;
    const review = desk.refresh();
    if (review !== before && desk.isAheadOfReports()) reports.writeSoon();
    const assignments = review.assignments.map(({ id, title }) => ({
      id,
      title,
      timezone: review.rules.policyOf(id).timezone,
    }));
    const { forClass: decisions } = review.decided;
    return c.json({ assignments, rows: rowsOf(review), decisions, marker: by, faults: faults() } satisfies ClassView);
  });
  app.get("/api/students/:key", (c) => {
    const student = desk.freshStudent(c.req.param("key"));
    return c.json(studentView(desk.review, student));
  });
  app.get("/api/mistakes", (c) => c.json(mistakesView(desk.review, c.req.query("assignment") ?? "")));
  app.get("/api/overview", (c) => c.json(overviewHtml(desk.review, Boolean(c.req.query("anonymous")))));

  const tooLarge = bodyLimit({
    maxSize: LARGEST_REQUEST,
    onError: (c) => c.json({ error: "The request is over 1 MB." }, 413),
  });
  app.post("/api/changes", tooLarge, async (c) => {
    const request: { changes: Change[]; show?: string } = await c.req.json().catch(() => undefined);
    const fault = requestFault(request);
    if (fault) throw new InputError(`that is not a list of changes: ${fault}.`);
    const before = desk.review;
    reports.writeSoon();
    const changes = saveChanges(desk, request.changes, by);
    const ungraded: string[] = [];
    for (const { student, was, now } of changes) {
      if (!student || !CHOICES_OF_WORK.includes((now ?? was)?.kind ?? "")) continue;
      await reports
        .between(() => desk.regrade(student, kit))
        .catch((error) => ungraded.push(`The choice is saved, but it was not graded: ${causeOf(error)}`));
      reports.writeSoon();
    }
    const student = request.show ? studentView(desk.review, desk.student(request.show)) : undefined;
    const { forClass: decisions } = desk.review.decided;
    return c.json({
      changes,
      rows: rowsOf(desk.review, before),
      decisions,
      faults: [...ungraded, ...faults()],
      student,
    } satisfies Saved);
  });

  app.onError((error, c) => {
    if (error instanceof Clash) return c.json({ error: error.message, found: error.found }, 409);
    const cause = causeOf(error).replace(/^[a-z]+ /, (word) => word[0].toUpperCase() + word.slice(1));
    return error instanceof InputError
      ? c.json({ error: cause }, 422)
      : c.json({ error: `Internal error: ${cause}` }, 500);
  });
  return app;
}
