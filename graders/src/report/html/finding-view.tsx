import type { JSX } from "preact";
import type { SourceLocation } from "../../base/source-file";
import type { CheckScore } from "../../score/score";
import { type Excerpt, excerptOf } from "../excerpt";
import type { Finding } from "../findings";
import { causeOf } from "../mistakes";
import { outOf, percent } from "../wording";
import { anchorOf, type Listing } from "./listing";
import { Badge, Bar, tidy } from "./marks";

export function FindingView({ finding, listings }: { finding: Finding; listings: Listing[] }): JSX.Element {
  const { criteria, shown, remarks, hints } = finding;
  return (
    <section class="finding">
      {criteria.map((criterion) => (
        <h3 class="row">
          <span>
            <span class="bad">✗</span> {tidy(criterion.title)}
          </span>
          <span class="points">{outOf(criterion)}</span>
        </h3>
      ))}
      {shown.map((check) => (
        <FailureView check={check} listings={listings} />
      ))}
      {remarks.map(({ text, titles }) => (
        <div class="muted remark">
          {tidy(text)}
          {titles.length > 0 && (
            <ul>
              {titles.map((title) => (
                <li>{tidy(title)}</li>
              ))}
            </ul>
          )}
        </div>
      ))}
      {hints.map((hint) => (
        <Hint text={hint} />
      ))}
    </section>
  );
}

export function FailureView({ check, listings }: { check: CheckScore; listings: Listing[] }): JSX.Element {
  const excerpt = excerptOf(check);
  const { message, call, expected, received, output } = excerpt;
  return (
    <div class="failure" data-cause={causeOf(check)} tabIndex={-1}>
      {check.status === "failed" && (
        <p>
          <span class="muted">Failed:</span> {tidy(check.title)}{" "}
          {check.visibility === "hidden" && <Badge tone="plain">hidden</Badge>}
        </p>
      )}
      {message.length === 1 ? <p>{message[0]}</p> : <Block lines={message} />}
      <Block lines={call} />
      {expected.length + received.length > 0 && (
        <dl>
          <Value label="expected" lines={expected} />
          <Value label="received" lines={received} />
        </dl>
      )}
      {excerpt.bars.length > 0 && <Shares {...excerpt} />}
      {check.location && <LocationView location={check.location} listings={listings} />}
      <Block lines={excerpt.typeError} />
      {output.length > 0 && (
        <details>
          <summary class="muted">What the code printed</summary>
          <Block lines={output} />
        </details>
      )}
      {check.hint && <Hint text={check.hint} />}
    </div>
  );
}

interface LocationProps {
  location: SourceLocation;
  listings: Listing[];
}

export function LocationView({ location, listings }: LocationProps): JSX.Element {
  return (
    <div class="location">
      <LineLink location={location} listings={listings} />
      <Block lines={[tidy(location.text.trim(), 200)]} />
    </div>
  );
}

export function LineLink({ location, listings }: LocationProps): JSX.Element {
  const anchor = anchorOf(location, listings);
  const place = `${tidy(location.file, 200)}, line ${location.line}`;
  return anchor ? (
    <a href={`#${anchor}`} data-file={location.file} data-line={location.line}>
      {place}
    </a>
  ) : (
    <span>{place}</span>
  );
}

function Shares({ bars, barsLeftOut }: Excerpt): JSX.Element {
  const widest = Math.max(...bars.flatMap(({ share, expected }) => [share, expected])) * 1.05 || 1;
  return (
    <table class="rates">
      {bars.map(({ label, share, expected }) => (
        <tr>
          <th scope="row">{tidy(label, 40)}</th>
          <td class="grow">
            <Bar share={share / widest} target={expected / widest} />
          </td>
          <td class="points">{percent(share)}</td>
          <td class="points muted">expected {percent(expected)}</td>
        </tr>
      ))}
      {barsLeftOut > 0 && (
        <tr>
          <td class="muted" colSpan={4}>
            and {barsLeftOut} more, no further off than these
          </td>
        </tr>
      )}
    </table>
  );
}

function Value({ label, lines }: { label: string; lines: string[] }): JSX.Element | null {
  return lines.length === 0 ? null : (
    <>
      <dt>{label}</dt>
      <dd class={label}>{lines.join("\n")}</dd>
    </>
  );
}

function Block({ lines }: { lines: string[] }): JSX.Element | null {
  return lines.length === 0 ? null : <pre class="block">{lines.join("\n")}</pre>;
}

function Hint({ text }: { text: string }): JSX.Element {
  return (
    <p class="callout info">
      <b>Hint:</b> {tidy(text)}
    </p>
  );
}
