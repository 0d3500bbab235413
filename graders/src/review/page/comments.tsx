import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tidy } from "../../report/html/marks";
import { CommentView } from "../../report/html/standing-view";
import { signed } from "../../report/step-text";
import { counted } from "../../report/wording";
import { keyOf, type OfKind, ofKind } from "../../score/decisions";
import type { Comment, Standing } from "../../score/standing";
import {
  addComment,
  decide,
  decideForClass,
  reusables,
  takeBack,
  takeBackForClass,
  toggleReusable,
  type Words,
} from "./actions";
import { fileShown } from "./cursor";
import { followCursor, hasDraft, openDraft } from "./drafts";
import { Button, closeForm, Field, Form, Key } from "./form";
import { masked } from "./hidden-names";
import { groupTest, HAVING } from "./list";
import { go } from "./route";
import { state, update } from "./state";
import { typedPoints } from "./typed-points";

/** The keys of the first ten reusable comments. */
export const COMMENT_KEYS: string[] = [..."1234567890"];

/** A comment where it was placed. One for a whole mistake is changed under Mistakes. */
export function CommentCard({ comment }: { comment: Comment }): JSX.Element {
  const { key, reusable, by } = comment;
  return (
    <CommentView comment={comment}>
      <span class="tools">
        <span class="muted">{tidy(by ?? "", 40)}</span>
        {key.startsWith("comment/") && (
          <>
            <Button kind="quiet" act={() => update({ form: reusable ? `reusable/${reusable}` : key })}>
              Edit
            </Button>
            <Button kind="quiet" act={() => takeBack(key)}>
              Remove
            </Button>
          </>
        )}
      </span>
    </CommentView>
  );
}

/** The reusable comments, or the form for one comment. */
export function CommentDock({ standing }: { standing: Standing }): JSX.Element {
  const all = reusables();
  const shared = all.find((each) => keyOf(each) === state.form);
  const own = ofKind(state.student?.decisions ?? [], "comment").find((each) => keyOf(each) === state.form);
  if (state.form === "comment") return <NewComment />;
  if (shared) return <EditReusable key={shared.id} comment={shared} />;
  if (own) {
    const { by, at, source, automatic, ...comment } = own;
    return (
      <Form key={own.id} title="Edit the comment" save={(values) => decide({ ...comment, ...wordsIn(values) })}>
        <WordFields {...own} />
      </Form>
    );
  }
  return (
    <>
      <div class="row">
        <h3>Comments</h3>
        <Button press="c" act={() => update({ form: "comment" })}>
          {hasDraft() ? "Finish your comment" : "New comment"}
        </Button>
      </div>
      {all.length === 0 && <p class="muted small">Write a comment once, then give it to anyone with one key.</p>}
      <ul class="reusables">
        {all.map(({ id, text, points }, index) => (
          <li key={id}>
            <button
              type="button"
              aria-pressed={standing.comments.some(({ reusable }) => reusable === id)}
              aria-keyshortcuts={COMMENT_KEYS[index]}
              onClick={() => toggleReusable(id)}
            >
              <Key>{COMMENT_KEYS[index] ?? "·"}</Key>
              <span class="text" title={tidy(text)}>
                {tidy(text, 300)}
              </span>
              <b class="points">{points ? signed(points) : ""}</b>
            </button>
            <Button kind="quiet" label={`Edit “${tidy(text, 60)}”`} act={() => update({ form: `reusable/${id}` })}>
              Edit
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}

function NewComment(): JSX.Element {
  const [draft] = useState(openDraft);
  followCursor(draft);
  const { file, line, endLine } = draft.place;
  const where = line ? (endLine ? `lines ${line}–${endLine}` : `line ${line}`) : "the whole work";
  const elsewhere = file && file !== fileShown()?.path ? ` of ${tidy(masked(file, "anywhere"), 80)}` : "";
  const { text, points, keep } = draft.values ?? { keep: "on" };
  return (
    <Form
      title={`Comment on ${where}${elsewhere}`}
      note={(values) => Object.assign(draft, { values })}
      save={(values) => addComment(wordsIn(values), draft.place, "keep" in values)}
    >
      <WordFields text={text} points={points} />
      <label class="small">
        <input type="checkbox" name="keep" defaultChecked={Boolean(keep)} /> Keep it in the list, for other students
      </label>
    </Form>
  );
}

function EditReusable({ comment: { by, at, ...comment } }: { comment: OfKind<"reusable"> }): JSX.Element {
  const holders = state.class.rows.filter(groupTest(HAVING + comment.id)).length;
  const then = (act: () => void) => (): void => {
    act();
    closeForm();
  };
  return (
    <Form
      title={`Edit for ${counted(holders, "student")}`}
      save={(values) => decideForClass({ ...comment, ...wordsIn(values) })}
      also={
        <>
          <Button kind="quiet" act={then(() => go({ show: HAVING + comment.id, find: "" }))}>
            List them
          </Button>
          <Button kind="quiet" act={then(() => takeBackForClass(comment))}>
            Delete for all
          </Button>
        </>
      }
    >
      <WordFields {...comment} />
    </Form>
  );
}

/** `points` are as they were saved, or as they were typed. */
function WordFields({ text, points }: { text?: string; points?: number | string }): JSX.Element {
  const typed = typeof points === "string" ? points : points ? (points < 0 ? -points : `+${points}`) : "";
  return (
    <>
      <Field name="text" label="Comment" kind="words" value={text} required />
      <Field name="points" label="Points off" kind="points" value={typed} help="Optional. +2 adds two." />
    </>
  );
}

function wordsIn({ text, points }: Record<string, string>): Words {
  if (!text) throw new Error("Write the comment. The student will read it.");
  return { text, points: typedPoints(points, -1) || undefined };
}
