# Course kit

Assignments for Rollcall. **Keep this repository private**: it holds the solutions and the hidden checks.

You need Node.js 20.20 or later. Run `npm ci` once, then:

| Command | Does |
|---|---|
| `npm test` | Proves every assignment's checks on its reference, its stub and its calibration solutions. |
| `npm run test:suites` | Runs the checks under plain Jest on `reference/`, or on the folder in the variable `SUBMISSION`. There is no sandbox, so use it on trusted code only. |
| `npm run typecheck` | Lists type errors in the references, stubs and checks. |
| `npm run grade -- PATH` | Grades one submission. |
| `npm run rollcall -- new ID` | Adds an assignment. |
| `npm run rollcall -- release DIR` | Writes the repository for students. |
| `npm run rollcall -- --help` | Lists the other commands. |

| Path | Holds |
|---|---|
| `assignments/<id>/` | The handout, the rubric and the signature |
| `reference/src/` | The solutions |
| `student-template/` | Stubs, public checks, their helpers and the hints files |
| `graders/suites/` | Hidden checks |
| `graders/calibration/<id>/` | Right and wrong solutions that prove the checks |
| `docs/students.md` | The guide that students get |
| `submissions/` | Yours to add. On a push, GitHub Actions grades it and keeps the artifact `results`. |
| `graders/dist/`, `graders/scaffold/`, `graders/schemas/`, `student-template/tests/helpers/` | This course's copy of Rollcall. To upgrade, replace them with those of a newer version. |
