/** What the staff page adds to the base style. */
export const STAFF_STYLE = `
button, input, select { font: inherit; color: inherit; }
button { padding: 0; border: 0; background: none; text-align: inherit; cursor: pointer; }
button[data-student] { color: var(--info); }
button[data-student]:hover { text-decoration: underline; }
input, select, nav button, nav a.jump {
  max-width: 100%; padding: .35rem .7rem; border: 1px solid var(--line); border-radius: 6px; background: var(--card);
}
nav { display: flex; gap: .5rem; white-space: nowrap; }
nav a.jump { text-decoration: none; }
button:is(:disabled, [aria-disabled=true]) { opacity: .45; cursor: default; }

.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr)); gap: .75rem; }
.tiles .card { margin: 0; padding-block: .7rem; }
.tiles b { font-size: 1.6rem; line-height: 1.2; }
.tiles span { display: block; font-size: .85rem; }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr)); gap: 0 1rem; }
.card h3.muted { margin: .5rem 0 .3rem; font-size: .85rem; font-weight: 400; }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr)); gap: 0 2.5rem; }
.histogram { display: block; width: 100%; height: 160px; font-size: 11px; text-anchor: middle; fill: var(--muted); }
.histogram rect { fill: var(--info); }
.histogram .full rect { fill: var(--good-fill); }
.histogram line { stroke: var(--line); }
.histogram .count { fill: var(--text); font-weight: 600; }
.charts .grow { width: 28%; }

.stack { display: grid; grid-template-rows: 1fr; }
#students .lost { font-size: .85rem; }
.item, .more > summary { padding: .5rem 0; border-top: 1px solid var(--line); }
.more > summary { color: var(--muted); }
.item p.muted, .mistake .muted { font-size: .875rem; }
.mistake summary { display: flex; align-items: start; gap: .75rem; }
.mistake summary::after { content: "▸"; margin-left: auto; color: var(--muted); }
.mistake[open] summary::after { content: "▾"; }
.mistake summary > b {
  flex: none; min-width: 2.2rem; padding: .1rem .4rem; border-radius: 6px; text-align: center;
  color: var(--bad); background: var(--bad-tint);
}
.mistake summary .muted, .also { display: block; }
.also { font-size: .875rem; }
.names { display: flex; flex-wrap: wrap; gap: .1rem 1rem; max-height: 13rem; overflow-y: auto; padding: .4rem .25rem; }

.filters { display: flex; flex-wrap: wrap; align-items: center; gap: .5rem; margin-bottom: .5rem; }
.scroll { overflow-x: auto; }
#students :is(th, td) { padding: .4rem .6rem; border-bottom: 1px solid var(--line); overflow-wrap: break-word; }
#students :is(th, td):nth-child(-n + 2) { max-width: 18rem; }
#students thead th { color: var(--muted); font-size: .85rem; font-weight: 600; white-space: nowrap; }
#students tbody tr:hover { background: var(--well); }
#students small { display: block; color: var(--muted); }
[aria-sort=ascending] button::after { content: " ↑"; }
[aria-sort=descending] button::after { content: " ↓"; }

dialog {
  width: min(80rem, 100% - 2rem); max-width: none; height: calc(100% - 2rem); max-height: none;
  padding: 0 clamp(.5rem, 2vw, 1.25rem) 1.25rem; border: 1px solid var(--line); border-radius: 12px;
  background: var(--page); color: inherit; overscroll-behavior: contain;
}
dialog::backdrop { background: #0009; }
dialog nav { position: sticky; top: 0; z-index: 1; justify-content: end; padding: .6rem 0; background: var(--page); }
dialog .sources { top: 3rem; }
@media screen and (max-width: 40rem) {
  .wide, nav a.jump { display: none; }
  .tiles { grid-template-columns: repeat(3, 1fr); gap: .5rem; }
  #students :is(th, td) { padding-inline: .3rem; overflow-wrap: anywhere; }
  #students th:first-child { width: 42%; }
  #students small { white-space: normal; overflow-wrap: normal; }
  dialog { width: 100%; height: 100%; border: 0; border-radius: 0; }
}
@media print {
  .filters, nav, dialog nav, dialog::backdrop, main:has(~ dialog[open]) { display: none; }
  .names { max-height: none; }
  .more > summary, .mistake summary::after { display: none; }
  .columns, .stack { display: block; }
  .item { break-inside: avoid; }
  .scroll { overflow: visible; }
  #students, #students :is(thead th, small, .badge, .lost) { font-size: 10px; white-space: normal; }
  #students :is(th, td) { padding: .2rem .25rem; overflow-wrap: anywhere; }
  #students td.points { overflow-wrap: normal; white-space: nowrap; }
  #students.nameless tr > :nth-child(2) { display: none; }
  #students :is(.status, th.points:not(.wide), thead tr:not(:has(> :nth-child(11))) th) { overflow-wrap: normal; }
  #students .badge { padding: 0; background: none; box-shadow: none; }
  #students .badge + .badge::before { content: "· "; }
  #students button { display: contents; }
  .tiles { grid-template-columns: none; grid-auto-flow: column; grid-auto-columns: 1fr; }
  .charts { break-inside: avoid; }
  dialog:modal { position: absolute; inset: 0 0 auto; width: 100%; height: auto; border: 0; overflow: visible; }
}
`;
