/** An error under which Jest shows that line of that file, and nothing of the grader's own stack. */
export function errorAt(message: string, file?: string, line = 1): Error {
  const error = new Error(message);
  error.stack = file ? `${message}\n    at ${file}:${line}:1` : message;
  return error;
}
