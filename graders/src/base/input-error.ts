/** A wrong call or unusable input. The command prints the message as one line and exits with status 2. */
export class InputError extends Error {}

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: "it does not exist",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EISDIR: "it is a folder",
  ENOTDIR: "part of the path is not a folder",
  EEXIST: "a file is in the way",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be too large",
  EROFS: "the disk is read-only",
  ENAMETOOLONG: "the name is too long",
};

/** Why an operation failed, in words that fit after a colon. */
export function causeOf(error: unknown): string {
  const { code, message } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  return SYSTEM_CAUSES[code ?? ""] ?? String(message ?? error).split("\n")[0];
}
