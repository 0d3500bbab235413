export interface SourceFile {
  /** Relative, with forward slashes, and never containing `..`. */
  path: string;
  /** Decoded, with no byte order mark and with `\n` line ends. */
  text: string;
  /** The file itself, when it is not text, such as a PDF. `text` is then as much of it as could be read. */
  bytes?: Buffer;
  /** Where such a file is in a class folder, for staff to open. */
  storedAt?: string;
}

export interface SourceLocation {
  file: string;
  /** Counted from 1. */
  line: number;
  /** The text of that line. */
  text: string;
}
