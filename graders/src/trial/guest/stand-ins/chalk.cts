// Takes the place of `chalk` in the bundle. Reports have no colour of Jest's.
const plain = (text: string): string => text;
const STYLES = ["bgYellow", "bold", "dim", "green", "inverse", "red", "yellow"];

export = Object.assign(plain, Object.fromEntries(STYLES.map((name) => [name, plain])));
