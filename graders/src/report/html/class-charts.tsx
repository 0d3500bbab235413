import type { JSX } from "preact";
import { type StudentResult, standingIn } from "../../score/class-results";
import type { AssignmentOutline } from "../class-outline";
import { type Distribution, distributionOf, type PassRates, passRatesOf } from "../class-summary";
import { counted, percent } from "../wording";
import { Bar, tidy } from "./marks";

const BASELINE = 140;
const TALLEST = 120;

/** How the class did in one assignment. The distribution is of the scores that count, so overrides are in it. */
export function AssignmentCharts(props: { students: StudentResult[]; outline: AssignmentOutline }): JSX.Element {
  const { students, outline } = props;
  const standings = students.map((student) => standingIn(student, outline.id));
  const handedIn = standings.some(
    ({ automatic, override }) => override || (automatic && automatic.status !== "missing"),
  );
  const points = standings.map((standing) => standing.points);
  const distribution = handedIn ? distributionOf(points, outline.maxScore) : undefined;
  const rates = passRatesOf(students, outline);
  return (
    <section class="card">
      <h2>{tidy(outline.title)}</h2>
      {!distribution && <p class="muted">{handedIn ? "Nobody has a final grade yet." : "Nobody handed this in."}</p>}
      <div class="charts">
        {distribution && <Histogram {...distribution} />}
        {rates.graded > 0 && <PassRateTable {...rates} />}
      </div>
    </section>
  );
}

function Histogram({ bands, count, median, mean }: Distribution): JSX.Element {
  const most = Math.max(...bands);
  const across = (bandsFromLeft: number): string => percent(bandsFromLeft / bands.length);
  const described = bands.map(
    (size, band) => `${band === 10 ? "full marks" : `${band * 10}% to under ${band * 10 + 10}%`}: ${size}`,
  );
  return (
    <div>
      <h3 class="muted">
        Distribution of {counted(count, "score")}: median {median}, mean {mean}
      </h3>
      <svg class="histogram" role="img" aria-label={`Students by score. ${described.join("; ")}`}>
        {bands.map((size, band) => {
          const height = Math.ceil((size / most) * TALLEST);
          return (
            <g class={band === 10 ? "full" : undefined}>
              <title>{described[band]}</title>
              <rect x={across(band + 0.08)} y={BASELINE - height} width={across(0.84)} height={height} rx="2" />
              <text class="count" x={across(band + 0.5)} y={BASELINE - height - 5}>
                {size || ""}
              </text>
              <text x={across(band + 0.5)} y={BASELINE + 15}>
                {band === 10 ? "100%" : `${band * 10}+`}
              </text>
            </g>
          );
        })}
        <line x2="100%" y1={BASELINE} y2={BASELINE} />
      </svg>
    </div>
  );
}

function PassRateTable({ graded, criteria }: PassRates): JSX.Element {
  return (
    <div>
      <h3 class="muted">Pass rate by criterion, of {graded} whose checks ran</h3>
      <table class="rates">
        {criteria.map(({ title, passed }) => (
          <tr>
            <th scope="row">{tidy(title)}</th>
            <td class="grow">
              <Bar share={passed / graded} tone="good" />
            </td>
            <td class="points" title={`${passed} of ${graded}`}>
              {wholePercent(passed, graded)}%
            </td>
          </tr>
        ))}
      </table>
    </div>
  );
}

/** Only nobody is 0%, and only everybody is 100%. */
function wholePercent(part: number, whole: number): number {
  const exact = (part * 100) / whole;
  return Number.isInteger(exact) ? exact : Math.min(99, Math.max(1, Math.round(exact)));
}
