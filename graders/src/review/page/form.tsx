import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { dropDraft } from "./drafts";
import { state, update } from "./state";

interface FormProps {
  title: string;
  /** It throws an error that says what is wrong with the values, or else the form closes. */
  save: (values: Record<string, string>) => void;
  /** Hears of each edit. */
  note?: (values: Record<string, string>) => void;
  verb?: string;
  /** Other buttons. */
  also?: ComponentChildren;
  children: ComponentChildren;
}

export function closeForm(): void {
  if (state.form === "comment") dropDraft();
  update({ form: undefined });
  document.querySelector<HTMLElement>(".cm-content")?.focus({ preventScroll: true });
}

/** Takes the focus when it opens. Enter saves it, and Shift+Enter starts a new line. */
export function Form({ title, save, note, verb = "Save", also, children }: FormProps): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const [fault, setFault] = useState("");
  useLayoutEffect(() => {
    const first = form.current?.querySelector<HTMLInputElement>("input, textarea");
    first?.focus();
    first?.select();
    form.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const values = (): Record<string, string> =>
    Object.fromEntries(
      [...new FormData(form.current ?? undefined)].map(([name, value]) => [name, String(value).trim()]),
    );
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    try {
      save(values());
      closeForm();
    } catch (error) {
      setFault((error as Error).message);
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.target instanceof HTMLButtonElement)
      return;
    event.preventDefault();
    form.current?.requestSubmit();
  };
  return (
    <form
      ref={form}
      aria-label={title}
      onSubmit={onSubmit}
      onInput={() => note?.(values())}
      onKeyDown={onKeyDown}
      autocomplete="off"
    >
      <h3>{title}</h3>
      {children}
      {fault && (
        <p class="bad" role="alert">
          {fault}
        </p>
      )}
      <div class="buttons">
        <button type="submit" class="button primary">
          {verb}
        </button>
        <Button act={closeForm}>Cancel</Button>
        {also}
      </div>
    </form>
  );
}

interface FieldProps {
  name: string;
  label: string;
  kind?: "words" | "points" | "time";
  value?: string | number;
  help?: string;
  required?: boolean;
}

export function Field({ name, label, kind, value = "", help, required }: FieldProps): JSX.Element {
  // What loads after the form has opened must not appear under the marker's fingers.
  const [defaultValue] = useState(String(value));
  const shared = { id: `field-${name}`, name, required, defaultValue };
  return (
    <div class={`field ${kind ?? ""}`}>
      <label for={shared.id}>{label}</label>
      {kind === "words" ? (
        <textarea {...shared} rows={2} maxLength={4000} dir="auto" />
      ) : (
        <input {...shared} type={kind === "time" ? "datetime-local" : "text"} maxLength={1000} />
      )}
      {help && <small class="muted">{help}</small>}
    </div>
  );
}

interface ButtonProps {
  act: () => void;
  /** The key that does the same. */
  press?: string;
  kind?: "primary" | "quiet";
  label?: string;
  children: ComponentChildren;
}

export function Button({ act, press, kind, label, children }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${kind ?? ""}`} onClick={act} aria-label={label} aria-keyshortcuts={press}>
      {children}
      {press && <Key>{press}</Key>}
    </button>
  );
}

export function Key({ children }: { children: string }): JSX.Element {
  return (
    <span class="key" aria-hidden="true">
      {children}
    </span>
  );
}
