import type { JSX } from "preact";
import { printable, shorten } from "../../base/printable";
import type { Standing } from "../../score/standing";
import { percent } from "../wording";

/** Text from outside, made safe to show and cut to a length that a page can bear. */
export function tidy(text: string, length = 2000): string {
  return printable(shorten(text, length));
}

/** A bar filled to `share`, with a tick at `target`. The figure beside it is what a screen reader gets. */
export function Bar({ share, target, tone }: { share: number; target?: number; tone?: string }): JSX.Element {
  return (
    <svg class={tone ? `bar ${tone}` : "bar"} aria-hidden="true">
      <rect width={percent(share)} height="100%" />
      {target !== undefined && <line x1={percent(target)} x2={percent(target)} y2="100%" />}
    </svg>
  );
}

export function Badge({ tone, children }: { tone: "bad" | "warn" | "info" | "plain"; children: string }): JSX.Element {
  return <span class={`badge ${tone}`}>{children}</span>;
}

/** The platform's own time, to the minute. It is not converted, since some platforms give no zone. */
export function timeOf({ submittedAt = "" }: Pick<Standing, "submittedAt">): string {
  return tidy(submittedAt, 60).replace(/T(\d\d:\d\d)(:\d\d(\.\d+)?)?(.*)/, (_all, time, _s, _ms, zone) =>
    ` ${time} ${zone === "Z" ? "UTC" : zone}`.trimEnd(),
  );
}

/** When the last of a student's assignments came in, and whether any was late. */
export function handInOf(standings: Standing[]): { time: string; late: boolean } {
  return { time: standings.map(timeOf).sort().at(-1) ?? "", late: standings.some(({ late }) => late) };
}
