// The grader type-checks these uses against the student's class. It never runs them.
import { __Name__ } from "./__Name__";

declare const limit: number;

const counter = new __Name__(limit);
counter.add();
counter.getCount() satisfies number;
