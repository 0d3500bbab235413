/** What the review page adds to the style of report.html. */
export const REVIEW_STYLE = `
:root { --word: #8b2fa8; --string: #17743f; --number: #a04a00; --type: #0b6b82; --name: #2456c4; --chosen: #2456c426; }
@media screen and (prefers-color-scheme: dark) {
  :root { --word: #d6a2f0; --string: #8fd6a4; --number: #f2b377; --type: #7fd0e0; --name: #9dbdff; --chosen: #8cb2ff30; }
}
body { display: flex; flex-direction: column; height: 100dvh; font-size: 14px; }
main { flex: 1; min-height: 0; width: 100%; max-width: none; margin: 0; padding: 0; }
ul { padding: 0; list-style: none; }
h1 { font-size: 1.2rem; letter-spacing: -.01em; }
h3 { font-size: .9rem; }
.small, small { font-size: .8125rem; }
.empty { padding: 3rem 1rem; color: var(--muted); text-align: center; }
.key {
  display: inline-block; flex: none; min-width: 1.15rem; padding: 0 .25rem; border: 1px solid var(--line); border-radius: 4px;
  background: var(--well); color: var(--muted); font: 400 11px/16px var(--mono); text-align: center;
}
.buttons { display: flex; flex-wrap: wrap; gap: .4rem; margin-top: .6rem; }
.button {
  display: inline-flex; flex: none; align-items: center; gap: .4rem; max-width: 100%; padding: .25rem .6rem;
  border: 1px solid var(--line); border-radius: 6px; background: var(--card); font-size: .8125rem;
}
.button:hover { border-color: var(--muted); }
.button.primary { border-color: var(--info); background: var(--info); color: var(--card); font-weight: 600; }
.button.quiet { padding-inline: .35rem; border-color: transparent; background: none; color: var(--muted); }
.button.quiet:hover { color: var(--info); }
nav button { border: 0; background: none; color: var(--muted); }
nav button[aria-current=true] { color: var(--text); background: var(--info-tint); }
.sign { flex: none; width: 8px; height: 8px; border-radius: 50%; }
.sign.look { background: #e09a12; }
.sign.unmarked { box-shadow: inset 0 0 0 1.5px var(--muted); }
.sign.commented { border-radius: 2px; background: var(--note); }

.top {
  display: flex; align-items: center; gap: .6rem; padding: .45rem .9rem; white-space: nowrap;
  border-bottom: 1px solid var(--line); background: var(--card);
}
.top nav { gap: .1rem; }
.subject { margin-right: .6rem; font-size: 1rem; font-weight: 700; }
.said { flex: 1; min-width: 0; overflow: hidden; font-size: .8125rem; text-align: right; text-overflow: ellipsis; }
.progress { flex: none; width: 8rem; margin-inline: .4rem; font-size: .75rem; }
.progress .bar { height: 4px; }
.troubles { outline: 0; }
.troubles p { display: flex; align-items: center; gap: .5rem; padding: .5rem .9rem; color: var(--text); }
.troubles span { flex: 1; }
.troubles .bad { background: var(--bad-tint); } .troubles .warn { background: var(--warn-tint); }

.three { display: grid; grid-template: minmax(0, 1fr) / 14.5rem minmax(0, 1fr) clamp(22rem, 32vw, 34rem); }
.list, .source-pane, .panel { display: flex; flex-direction: column; min-width: 0; }
.list-filters { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: .35rem; padding: .6rem; font-size: .8125rem; }
.list-filters input { grid-column: span 2; }
.list-filters select { padding-inline: .25rem; }
.rows { flex: 1; min-height: 0; overflow-y: auto; padding-inline: .4rem; overflow-anchor: none; }
.rows button { display: flex; align-items: center; gap: .5rem; width: 100%; height: 32px; padding: 0 .5rem; border-radius: 6px; outline-offset: -2px; }
.rows button:hover { background: var(--card); }
.rows button[aria-current=true] { background: var(--chosen); font-weight: 600; }
.rows .name { flex: 1; overflow: hidden; white-space: nowrap; text-align: left; text-overflow: ellipsis; }
.rows .points { font-size: .8125rem; }

.source-pane { border-inline: 1px solid var(--line); background: var(--card); }
.files { flex-wrap: wrap; align-items: center; gap: .15rem; padding: .35rem .6rem; border-bottom: 1px solid var(--line); }
.files button { padding: .2rem .5rem; overflow: hidden; font: 12.5px/20px var(--mono); text-overflow: ellipsis; }
.files span { margin-left: auto; font-size: .8125rem; }
.viewer { flex: 1; min-height: 0; }
.viewer .cm-editor { height: 100%; outline: 0; }
.viewer .cm-editor .cm-scroller { font: 13px/20px var(--mono); }
.viewer .cm-editor .cm-gutters { border: 0; background: none; color: var(--muted); cursor: pointer; user-select: none; }
.viewer .cm-editor .cm-gutterElement { min-width: 2.8rem; padding-right: .6rem; }
.viewer .cm-editor .cm-line { padding-left: .6rem; }
.cm-line.commented { background: var(--note-tint); }
.cm-line.failing { background: var(--bad-tint); box-shadow: inset 3px 0 var(--bad); }
.cm-line.chosen { background: var(--chosen); box-shadow: inset 3px 0 var(--info); }
.line-note { padding: .25rem .9rem .4rem .6rem; font: 14px/1.5 Inter, system-ui, sans-serif; white-space: normal; }
.line-note .comment { margin: 0; }
.tools { display: flex; align-items: baseline; gap: .2rem; margin-left: auto; font-size: .8125rem; }
.tools .button { padding-block: 0; }
.tok-keyword { color: var(--word); } .tok-string, .tok-string2 { color: var(--string); }
.tok-number, .tok-bool, .tok-atom { color: var(--number); } .tok-typeName, .tok-className { color: var(--type); }
.tok-propertyName.tok-definition { color: var(--name); } .tok-comment { color: var(--muted); font-style: italic; }

.panel { background: var(--card); }
.panel > * { padding: .7rem 1rem; }
.panel > header { border-bottom: 1px solid var(--line); }
.grade { font-size: 1.2rem; font-weight: 700; }
.results { flex: 1; min-height: 0; overflow-y: auto; padding-top: .1rem; }
.results :is(pre, dd) { font-size: 12px; }
.results .steps { margin-top: .6rem; font-size: .8125rem; }
.results .steps :is(th, td) { padding-block: .1rem; border: 0; }
.results .steps .muted { display: inline; margin-left: .3rem; font-size: inherit; white-space: inherit; }
.results :is(.sum, .waits), .settle:has(> .callout) ~ .verdict { display: none; }
.results .failure.sought { outline-offset: 4px; }
.settle .badge { padding: 0; font-size: inherit; }
.settle .row { margin-top: .4rem; }
.dock { max-height: 48%; overflow-y: auto; border-top: 1px solid var(--line); background: var(--well); }
.dock .row { align-items: center; }
.hand-marks { margin-bottom: .6rem; }
.hand-marks label { margin-top: .3rem; }
.hand-marks input { width: 4rem; padding: .15rem .4rem; color: var(--text); text-align: right; }
.most { display: inline-block; min-width: 2rem; text-align: left; }
input:user-invalid { border-color: var(--bad); }
.reusables li { display: flex; align-items: center; margin-top: .25rem; }
.reusables [aria-pressed] {
  display: flex; flex: 1; align-items: baseline; gap: .5rem; min-width: 0; padding: .25rem .5rem;
  border: 1px solid var(--line); border-radius: 6px; background: var(--card);
}
.reusables [aria-pressed=true] { border-color: var(--note); background: var(--note-tint); }
.reusables [aria-pressed=true] .key { border-color: var(--note); background: var(--note); color: var(--card); }
.reusables .text { flex: 1; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
form { margin-top: .6rem; }
.dock form { margin: 0; }
.field { display: flex; flex-wrap: wrap; align-items: baseline; gap: .1rem .5rem; margin: .4rem 0; white-space: normal; text-align: left; }
.field label { font-size: .8125rem; }
.field :is(input, textarea) { width: 100%; outline-offset: -1px; }
.field.points input { width: 4.5rem; padding-block: .2rem; }
textarea { padding: .35rem .7rem; border: 1px solid var(--line); border-radius: 6px; background: var(--card); color: inherit; font: inherit; resize: vertical; }

.two { display: grid; grid-template: minmax(0, 1fr) / minmax(16rem, 28rem) minmax(0, 1fr); }
.mistakes { flex-direction: column; gap: .15rem; overflow-y: auto; padding: .6rem; white-space: normal; }
.mistakes button { display: flex; align-items: baseline; gap: .7rem; padding: .5rem .6rem; color: var(--text); }
.mistakes button[aria-current=true] { background: var(--chosen); }
.mistakes b { flex: none; min-width: 2.2rem; border-radius: 6px; background: var(--bad-tint); color: var(--bad); text-align: center; }
.mistakes b + span { flex: 1; }
.mistakes .muted { display: block; font-size: .8125rem; }
.mistake-detail { overflow-y: auto; padding: 1.25rem 2rem; border-left: 1px solid var(--line); background: var(--card); }
.mistake-detail > * { max-width: 52rem; }
.mistake-detail h1 { line-height: 1.35; }
.mistake-detail h2 { margin: 1.4rem 0 0; font-size: .9rem; }
.checks { margin-top: 1.4rem; }
.checks :is(th, td) { padding: .35rem .8rem .35rem 0; border-bottom: 1px solid var(--line); vertical-align: baseline; }
.checks thead th { font-size: .9rem; font-weight: 700; }
.checks th > small { display: block; }
fieldset { margin: .5rem 0; padding: 0; border: 0; }
fieldset label { display: block; }
.overview { overflow-y: auto; padding: 1rem max(1rem, 50% - 38rem); }

dialog.help[open] { display: grid; grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr)); gap: 1rem 2.5rem; }
dialog.help { width: min(66rem, 100% - 2rem); height: fit-content; max-height: 90%; padding: 1.5rem; background: var(--card); }
.help p { padding: .15rem 0; }
.help .key { margin-left: .2rem; color: var(--text); }
.help form { grid-column: 1 / -1; }
@media screen and (max-width: 60rem) {
  body { height: auto; }
  .top { flex-wrap: wrap; }
  .three, .two { display: block; }
  .rows, .mistakes { flex: none; max-height: 12rem; }
  .viewer { flex: none; height: 60vh; }
}
@media print {
  body, .three, .two, .panel, .source-pane { display: block; height: auto; border: 0; }
  .top, .list, .dock, .buttons, .tools, .button { display: none; }
  .results, .overview, .mistake-detail { overflow: visible; }
}
`;
