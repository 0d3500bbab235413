export type { Download, DownloadStudent, Platform, UnusedEntry } from "./handed-in";
