import { InputError } from "../base/input-error";
import { printableLine } from "../base/printable";
import { writeWhole } from "../base/write-file";
import { openClassFolder } from "../classroom/folder/class-folder";
import { ownPlaceOf } from "../classroom/folder/places";
import { noticesOf } from "../classroom/notices";
import { forExport, reviewClass } from "../classroom/review-class";
import { describeFeedback, feedbackAdvice } from "../feedback/describe-feedback";
import { type FeedbackOptions, feedbackZip } from "../feedback/feedback-zip";
import { counted } from "../report/wording";
import { warn } from "./run-report";

export interface FeedbackCall extends FeedbackOptions {
  out: string;
}

export async function runFeedback(dir: string, call: FeedbackCall): Promise<void> {
  const { out } = call;
  const replaced = ownPlaceOf(out, dir);
  if (replaced) throw new InputError(`--out ${out} would overwrite ${replaced}. Choose another name.`);
  const review = forExport(reviewClass(openClassFolder(dir)));
  const zip = await feedbackZip(review, call);
  console.log(describeFeedback(zip, dir));
  if (zip.reached.length === 0) throw new InputError(`nobody can be reached this way, so ${out} was not written.`);
  writeWhole(out, zip.bytes);
  console.log(`Wrote feedback for ${counted(zip.reached.length, "student")} to ${printableLine(out)}.`);
  for (const line of feedbackAdvice(zip)) console.log(line);
  warn(noticesOf({ ...review, assignments: review.assignments.filter(({ id }) => zip.assignments.includes(id)) }));
}
