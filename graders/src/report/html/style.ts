/** For both pages. */
export const BASE_STYLE = `
:root {
  color-scheme: light dark;
  --page: #f4f5f7; --card: #fff; --well: #f4f5f7; --line: #dde0e6; --text: #1b2028; --muted: #5a6372;
  --info: #2456c4; --info-tint: #ebf1fe; --good: #17743f; --good-fill: #3aa467;
  --bad: #b92424; --bad-tint: #fde9e7; --warn: #855400; --warn-tint: #fff3d6;
  --note: #7a4cd0; --note-tint: #f3eefd;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #111419; --card: #1a1f27; --well: #12161c; --line: #323a47; --text: #e5e9f0; --muted: #9ea8b8;
    --info: #8cb2ff; --info-tint: #1c2b48; --good: #66d395; --good-fill: #3aa467;
    --bad: #ff958c; --bad-tint: #48211f; --warn: #f0c366; --warn-tint: #3a2f14;
    --note: #b79bf5; --note-tint: #272140;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body {
  margin: 0; background: var(--page); color: var(--text); overflow-wrap: anywhere;
  font: 15px/1.5 Inter, system-ui, -apple-system, "Segoe UI", sans-serif;
}
main { max-width: 80rem; margin: 0 auto; padding: 1.75rem clamp(.75rem, 3vw, 2rem); }
h1, h2, h3, p, pre, dl, dd, ul { margin: 0; }
h1 { font-size: 1.7rem; line-height: 1.2; letter-spacing: -.02em; text-align: left; }
h2 { font-size: 1.1rem; margin-bottom: .5rem; }
h3 { font-size: 1rem; }
a { color: var(--info); }
summary { cursor: pointer; }
:focus-visible { outline: 2px solid var(--info); outline-offset: 2px; }
pre, code, dd { font: 13px/20px var(--mono); tab-size: 4; }
table { width: 100%; border-collapse: collapse; }
th { text-align: left; font-weight: inherit; }

.good { color: var(--good); } .bad { color: var(--bad); } .warn { color: var(--warn); } .info { color: var(--info); }
.muted, dt, .plain { color: var(--muted); }
.eyebrow { color: var(--info); font-size: .75rem; font-weight: 700; letter-spacing: .08em; text-transform: uppercase; }
.row { display: flex; justify-content: space-between; align-items: baseline; gap: 1rem; }
header.row { align-items: center; margin-bottom: 1rem; }
.points { white-space: nowrap; text-align: right; font-variant-numeric: tabular-nums; }
.total { font-size: clamp(1.3rem, 5vw, 2rem); font-weight: 700; }
.card {
  min-width: 0; margin-top: 1rem; padding: 1rem clamp(.75rem, 2vw, 1.25rem);
  background: var(--card); border: 1px solid var(--line); border-radius: 10px;
}
.badge { padding: .1rem .5rem; border-radius: 1rem; font-size: .75rem; font-weight: 600; white-space: nowrap; }
.callout { margin-top: .6rem; padding: .5rem .75rem; border-radius: 6px; }
p.callout { color: var(--text); }
.badge.plain { box-shadow: inset 0 0 0 1px var(--line); }
:is(.badge, .callout).info { background: var(--info-tint); }
:is(.badge, .callout).warn { background: var(--warn-tint); }
:is(.badge, .callout).bad { background: var(--bad-tint); }
.bar { display: block; width: 100%; height: 8px; border-radius: 4px; background: var(--line); fill: var(--info); }
.bar.good { fill: var(--good-fill); }
.bar line { stroke: var(--text); stroke-width: 3; }
.rates { font-size: .875rem; }
.rates :is(th, td) { padding: .15rem .6rem .15rem 0; }
.rates td:last-child { padding-right: 0; }
.rates .grow { width: 40%; }

.beside { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0 1.5rem; align-items: start; }
.note { margin-top: .6rem; white-space: pre-wrap; }
.steps { margin-top: .75rem; font-size: .9rem; }
.steps :is(th, td) { padding: .25rem 0; border-bottom: 1px solid var(--line); vertical-align: baseline; }
.steps td { padding-left: 1rem; }
.steps .muted { display: block; font-size: .85rem; white-space: pre-wrap; }
.steps .sum > * { border: 0; font-weight: 600; }
.comment {
  display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 .75rem; margin-top: .6rem; padding: .4rem .7rem;
  border: 1px solid var(--line); border-left: 3px solid var(--note); border-radius: 6px; background: var(--card);
  break-inside: avoid;
}
.comment > p { flex: 1 1 12rem; white-space: pre-wrap; }
.code .comment { margin: .3rem .6rem .5rem 3.4rem; }
.code .commented { background: var(--note-tint); }
.repair h3 { margin-top: .9rem; }
.passed, .finding { margin-top: .9rem; }
.passed summary { font-weight: 600; }
.passed p { padding: .15rem 0 0 1.1rem; }
.finding { padding-top: .9rem; border-top: 1px solid var(--line); }
.failure, .remark { margin-top: .6rem; }
.failure + .failure { margin-top: 1.1rem; }
.failure > * + *, .location { margin-top: .4rem; }
.failure th { min-width: 4.5em; }
.failure .bar { height: 12px; border-radius: 2px; }
.block { padding: .4rem .6rem; border-radius: 6px; background: var(--well); white-space: pre-wrap; }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 0 .75rem; padding: 0 .6rem; }
dt, .location { font-size: .85rem; }
dd { white-space: pre-wrap; }
.expected { color: var(--good); } .received { color: var(--bad); }
.source { margin-top: .9rem; border: 1px solid var(--line); border-radius: 6px; }
.source > :is(summary, p) { padding: .35rem .6rem; font: 13px/20px var(--mono); }
.code { overflow: auto; padding: .4rem 0; background: var(--well); counter-reset: line; }
.code > pre > * { display: block; min-height: 20px; padding: 0 .5rem 0 3.4rem; white-space: pre-wrap; position: relative; }
.code > pre > ::before {
  counter-increment: line; content: counter(line) / ""; position: absolute; left: 0; width: 2.6rem;
  color: var(--muted); text-align: right;
}
mark { scroll-margin: 8rem 4rem; color: inherit; background: var(--bad-tint); box-shadow: inset 3px 0 var(--bad); }
mark:is(:target, .sought) { outline: 1px solid var(--bad); outline-offset: -1px; }
.failure.sought { border-radius: 2px; outline: 2px solid var(--info); outline-offset: 6px; }
@media screen and (min-width: 60rem) {
  .beside { grid-template-columns: minmax(0, 4fr) minmax(0, 5fr); }
  .sources { position: sticky; top: 0; }
  .code:not(:has(.comment)) { max-height: min(75vh, 38rem); }
}
@media (max-width: 40rem) {
  .failure .grow { width: 20%; }
}
@page { margin: 15mm; }
@media print {
  :root { --page: #fff; color-scheme: light; print-color-adjust: exact; }
  main { padding: 0; }
  .card { padding: 0; border: 0; }
  .failure, tr { break-inside: avoid; }
  h2, h3 { break-after: avoid; }
  .code { overflow: visible; }
  .code > pre > * { break-inside: avoid; }
  details::details-content { content-visibility: visible; }
  summary { list-style: none; break-after: avoid; }
}
`;
