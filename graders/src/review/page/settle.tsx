import type { JSX } from "preact";
import { Badge, tidy } from "../../report/html/marks";
import { keyOf } from "../../score/decisions";
import type { Standing } from "../../score/standing";
import { decide, takeBack } from "./actions";
import { fileShown } from "./cursor";
import { words } from "./describe";
import { Button } from "./form";
import { masked, withFilesMasked } from "./hidden-names";
import { settleForm } from "./settle-forms";
import { state, update } from "./state";

export interface Offer {
  press: string;
  label: string;
  act: () => void;
  /** It is the likely answer to what needs a look. */
  likely?: boolean;
}

/** What can be decided about this work. */
export function offersFor(standing: Standing): Offer[] {
  const { assignment, automatic, repaired, concerns } = standing;
  const open = (form: string) => (): void => update({ form });
  const { path = "", text } = fileShown() ?? {};
  const inDoubt =
    !automatic?.file || concerns.length > 0 || state.student?.decisions.some(({ kind }) => kind === "file");
  const choosable = Boolean(text && inDoubt) && path !== automatic?.file && !standing.partner;
  const canStand = concerns.some(({ kind }) => kind !== "undecided");
  return [
    choosable && {
      press: "p",
      label: `Grade ${tidy(masked(path, "anywhere").split("/").at(-1) ?? "", 40)}`,
      act: () => decide({ kind: "file", assignment, path }),
      likely: automatic?.score === null,
    },
    automatic?.repair && !repaired && { press: "r", label: "Accept the repair", act: open("repair"), likely: true },
    canStand && { press: "s", label: "Let it stand", act: () => decide({ kind: "seen", assignment }) },
    concerns.some(({ kind }) => kind === "late") && {
      press: "w",
      label: "Give the time",
      act: open("time"),
      likely: true,
    },
    { press: "g", label: "Set grade", act: open("grade") },
    { press: "t", label: "Extend", act: open("extension") },
    { press: "x", label: "Excuse", act: open("excuse") },
  ].filter((offer) => typeof offer === "object");
}

/** Why the work needs a look, what can be decided, and what has been. */
export function Settle({ standing }: { standing: Standing }): JSX.Element {
  const made = (state.student?.decisions ?? []).filter(
    (each) =>
      each.kind !== "comment" &&
      each.kind !== "mark" &&
      "assignment" in each &&
      each.assignment === standing.assignment,
  );
  return (
    <section class="settle" aria-label="Decisions">
      {withFilesMasked(standing.concerns).map(({ label, detail }) => (
        <p class="callout warn">
          <Badge tone="warn">{label}</Badge> {tidy(detail, 600)}
        </p>
      ))}
      {made.map((decision) => (
        <p class="row small">
          <span class="muted" title={decision.at}>
            By {tidy(decision.by, 40)}: {words(withFilesMasked(decision))}
          </span>
          <Button
            kind="quiet"
            label={`Take back ${words(withFilesMasked(decision))}`}
            act={() => takeBack(keyOf(decision))}
          >
            Take back
          </Button>
        </p>
      ))}
      {settleForm(standing) ?? (
        <div class="buttons">
          {offersFor(standing).map(({ press, label, act, likely }) => (
            <Button press={press} act={act} kind={likely ? "primary" : undefined}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}
