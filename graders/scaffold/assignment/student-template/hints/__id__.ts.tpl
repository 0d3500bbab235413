// Recognises common mistakes, so that a failed check can give a hint. You never need to read or change this file.
import { __Name__ } from "../src/__Name__";
import { recognise } from "../tests/helpers";

// Failures that get the same hint are reported once.
recognise(({ method, received }) => {
  if (method !== "getCount") return undefined;
  if (received === undefined) return "getCount() gave undefined. Does it return a field, and is that field ever set?";
  if (new __Name__(10).getCount() !== 0) return "A new object's count is not 0. What does its field start as?";
  const counter = new __Name__(10);
  counter.add();
  return counter.getCount() === 1 ? undefined : "One call of add() does not raise the count by 1.";
});
