import { javascript } from "@codemirror/lang-javascript";
import { syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Range, StateEffect, StateField } from "@codemirror/state";
import {
  type BlockInfo,
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  lineNumbers,
  WidgetType,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { type JSX, render } from "preact";

/** What is drawn over a file. Lines count from 1. */
export interface Overlay {
  ranges: { from: number; to: number; kind: "failing" | "commented" | "chosen" }[];
  /** Each stands under its line, and is drawn again when its `version` changes. */
  notes: { line: number; version: string; element: JSX.Element }[];
}

class NoteWidget extends WidgetType {
  constructor(private readonly note: Overlay["notes"][number]) {
    super();
  }

  override eq({ note }: NoteWidget): boolean {
    return note.version === this.note.version;
  }

  toDOM(): HTMLElement {
    const box = Object.assign(document.createElement("div"), { className: "line-note" });
    render(this.note.element, box);
    return box;
  }
}

const setDecorations = StateEffect.define<DecorationSet>();
const decorations = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects }) => effects.find((effect) => effect.is(setDecorations))?.value ?? old,
  provide: (field) => EditorView.decorations.from(field),
});

const TYPESCRIPT = [javascript({ typescript: true }), syntaxHighlighting(classHighlighter)];

/** Shows one file, highlighted and read-only, and says which lines the pointer chooses. */
export class Viewer {
  private readonly view: EditorView;
  private drawn = "";

  constructor(
    parent: HTMLElement,
    private readonly choose: (anchor: number | undefined, head: number) => void,
  ) {
    this.view = new EditorView({ parent });
  }

  open(text: string, label: string, isCode: boolean): void {
    const lineAt = (position: number): number => this.view.state.doc.lineAt(position).number;
    const click = (_view: EditorView, { from }: BlockInfo, event: Event): boolean => {
      this.choose((event as MouseEvent).shiftKey ? undefined : lineAt(from), lineAt(from));
      return true;
    };
    const chooseSelection = (): void => {
      const { anchor, head } = this.view.state.selection.main;
      this.choose(lineAt(anchor), lineAt(head));
    };
    const extensions = [
      lineNumbers({ domEventHandlers: { click } }),
      highlightSpecialChars({ addSpecialChars: /[\u202a-\u202c\u2068]/g }),
      isCode ? TYPESCRIPT : [],
      decorations,
      EditorState.lineSeparator.of("\n"),
      EditorState.readOnly.of(true),
      EditorView.editable.of(false),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.domEventHandlers({
        // A drag may end anywhere.
        mousedown: ({ button }) => {
          if (button === 0) addEventListener("mouseup", chooseSelection, { once: true });
        },
      }),
    ];
    this.view.setState(EditorState.create({ doc: text.replace(/\n$/, ""), extensions }));
    this.view.dispatch({ effects: EditorView.scrollIntoView(0) });
    this.drawn = "";
  }

  draw({ ranges, notes }: Overlay): void {
    const version = JSON.stringify([ranges, notes.map((note) => note.version)]);
    if (version === this.drawn) return;
    this.drawn = version;
    const { doc } = this.view.state;
    const marks: Range<Decoration>[] = notes.map((note) => {
      const { to } = doc.line(Math.min(note.line, doc.lines));
      return Decoration.widget({ widget: new NoteWidget(note), block: true, side: 1 }).range(to);
    });
    for (const { from, to, kind } of ranges) {
      for (let line = from; line <= Math.min(to, doc.lines); line++)
        marks.push(Decoration.line({ class: kind }).range(doc.line(line).from));
    }
    this.view.dispatch({ effects: setDecorations.of(Decoration.set(marks, true)) });
  }

  /** Scrolls as little as leaves `margin` pixels around a line. */
  reveal(line: number, margin: number): void {
    const { doc } = this.view.state;
    this.view.dispatch({
      effects: EditorView.scrollIntoView(doc.line(Math.min(line, doc.lines)).from, { yMargin: margin }),
    });
  }

  close(): void {
    this.view.destroy();
  }
}
