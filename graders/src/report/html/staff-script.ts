/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

/**
 * Runs in the browser. It is copied into the page as text, so it may use nothing from outside its own body.
 * The address holds what is shown, so that Back, Forward and reloading keep it.
 */
export function staffScript(searchWords: (text: string) => string[]): void {
  const byId = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
  const table = byId<HTMLTableElement>("students");
  const search = byId<HTMLInputElement>("search");
  const group = byId<HTMLSelectElement>("group");
  const dialog = byId<HTMLDialogElement>("dialog");
  const rows = [...table.tBodies[0].rows];
  const searchable = rows.map(({ cells }) => searchWords(`${cells[0].textContent} ${cells[1].textContent}`).join(" "));
  const idOf = (opener: HTMLElement): string => rows[Number(opener.dataset.student) - 1].cells[1].textContent ?? "";
  /** The buttons of the list from which the dialog was opened, and the one that it shows. */
  let openers: HTMLElement[] = [];
  let position = 0;
  let sortedBy = "";

  const address = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

  function go(changes: Record<string, string>, push = false): void {
    const wanted = Object.entries({ ...Object.fromEntries(address()), ...changes }).filter(([, value]) => value);
    history[push ? "pushState" : "replaceState"](push || history.state, "", `#${new URLSearchParams(wanted)}`);
    follow();
  }

  function follow(): void {
    const { find = "", show = "", sort = "", student, from } = Object.fromEntries(address());
    if (search.value !== find) search.value = find;
    group.value = [...group.options].some(({ value }) => value === show) ? show : "";
    filter();
    if (sort !== sortedBy) sortBy(sort);
    const list = [...document.querySelectorAll<HTMLElement>("[data-list]")].find(
      ({ dataset }) => dataset.list === from,
    );
    const buttons = [...(list?.querySelectorAll<HTMLElement>("[data-student]") ?? [])];
    // A student who is listed twice is visited once.
    const visible = buttons.filter((button) => !button.closest("[hidden]"));
    const shown = [...new Map(visible.map((button) => [button.dataset.student, button])).values()];
    const index = shown.findIndex((button) => idOf(button) === student);
    if (list && index >= 0) open(shown, index, list);
    else if (dialog.open) dialog.close();
  }

  function filter(): void {
    const words = searchWords(search.value);
    rows.forEach((row, index) => {
      const inGroup = group.value === "" || Boolean(row.dataset.groups?.split(" ").includes(group.value));
      row.hidden = !(inGroup && words.every((word) => searchable[index].includes(word)));
    });
    byId("count").textContent = `${rows.filter(({ hidden }) => !hidden).length} of ${rows.length} shown`;
  }

  /** A column's number, counted from 1, and negative for descending. */
  function sortBy(sort: string): void {
    sortedBy = sort;
    const sign = Math.sign(Number(sort));
    const header = table.rows[0].cells[Math.abs(Number(sort)) - 1];
    for (const cell of table.rows[0].cells) cell.ariaSort = null;
    if (header) header.ariaSort = sign === 1 ? "ascending" : "descending";
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    const numeric = header?.classList.contains("points");
    const keyed = rows.map((row) => {
      const cell = header && row.cells[header.cellIndex];
      return { row, key: cell?.dataset.key ?? cell?.textContent ?? "" };
    });
    keyed.sort(({ key: a }, { key: b }) => {
      // Blanks go last in both directions.
      if (a === "" || b === "") return Number(a === "") - Number(b === "");
      return sign * (numeric ? Number(a) - Number(b) : compare(a, b));
    });
    // Taking rows out of a live table one at a time is quadratic.
    table.tBodies[0].replaceChildren();
    for (const { row } of keyed) table.tBodies[0].append(row);
  }

  function open(buttons: HTMLElement[], index: number, list: HTMLElement): void {
    [openers, position] = [buttons, index];
    const { content } = byId<HTMLTemplateElement>(`student-${openers[index].dataset.student}`);
    byId("detail").replaceChildren(content.cloneNode(true));
    // A disabled button would lose the focus.
    byId("previous").ariaDisabled = String(index === 0);
    byId("next").ariaDisabled = String(index === openers.length - 1);
    if (!dialog.open) dialog.showModal();
    dialog.scrollTop = 0;
    for (const pane of dialog.querySelectorAll(".code")) centre(pane.querySelector("mark"));
    if (list.dataset.assignment) seekMistake(list.dataset);
  }

  function seekMistake({ assignment, cause }: DOMStringMap): void {
    const within = (parent: Element | undefined, name: string, value?: string): HTMLElement | undefined =>
      [...(parent?.querySelectorAll<HTMLElement>(`[data-${name}]`) ?? [])].find(
        ({ dataset }) => dataset[name] === value,
      );
    const section = within(dialog, "assignment", assignment);
    const failure = within(section, "cause", cause);
    failure?.classList.add("sought");
    (failure ?? section)?.scrollIntoView({ block: failure ? "center" : "start" });
    const link = failure?.querySelector<HTMLAnchorElement>("[data-line]");
    if (link) centre(byId(link.hash.slice(1)));
  }

  function centre(line: HTMLElement | null): void {
    const pane = line?.closest(".code");
    if (line && pane)
      pane.scrollTop += line.getBoundingClientRect().top - pane.getBoundingClientRect().top - pane.clientHeight / 3;
  }

  function step(by: number): void {
    if (openers[position + by]) go({ student: idOf(openers[position + by]) });
  }

  document.addEventListener("click", (event) => {
    const control = (event.target as Element).closest<HTMLElement>("button, a[href^='#']");
    const header = control?.closest<HTMLTableCellElement>("thead th");
    if (header) go({ sort: String((header.ariaSort === "ascending" ? -1 : 1) * (header.cellIndex + 1)) });
    if (control?.dataset.student) {
      go({ student: idOf(control), from: control.closest<HTMLElement>("[data-list]")?.dataset.list ?? "" }, true);
    }
    if (control instanceof HTMLAnchorElement) {
      // Following the link would replace the address.
      event.preventDefault();
      const target = byId(control.hash.slice(1));
      dialog.querySelector("mark.sought")?.classList.remove("sought");
      target.closest("details")?.setAttribute("open", "");
      target.classList.add("sought");
      target.scrollIntoView({ block: control.dataset.line ? "nearest" : "start" });
      (target.closest<HTMLElement>(".code") ?? search).focus({ preventScroll: true });
    }
  });
  byId("previous").addEventListener("click", () => step(-1));
  byId("next").addEventListener("click", () => step(1));
  byId("close").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    if (address().has("student") && history.state) history.back();
    else if (address().has("student")) go({ student: "", from: "" });
    for (let part: Element | null = openers[position]; part; part = part.parentElement) {
      if (part instanceof HTMLDetailsElement) part.open = true;
    }
    openers[position].focus();
  });
  search.addEventListener("input", () => go({ find: search.value }));
  group.addEventListener("change", () => go({ show: group.value }));
  addEventListener("popstate", follow);
  follow();
}
