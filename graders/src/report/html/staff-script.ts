/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

/** Runs in the browser. It is copied into the page as text, so it may use nothing from outside its own body. */
export function staffScript(): void {
  const byId = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
  const table = byId<HTMLTableElement>("students");
  const search = byId<HTMLInputElement>("search");
  const group = byId<HTMLSelectElement>("group");
  const dialog = byId<HTMLDialogElement>("dialog");
  const [previous, next] = [byId<HTMLButtonElement>("previous"), byId<HTMLButtonElement>("next")];
  const rows = [...table.tBodies[0].rows];
  const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const searchable = rows.map(({ cells }) => plain(`${cells[0].textContent} ${cells[1].textContent}`));
  /** The buttons of the list from which the dialog was opened, and the one that it shows. */
  let openers: HTMLElement[] = [];
  let position = 0;

  function filter(): void {
    const words = plain(search.value).split(/[\s,]+/);
    rows.forEach((row, index) => {
      const inGroup = group.value === "" || Boolean(row.dataset.groups?.split(" ").includes(group.value));
      row.hidden = !(inGroup && words.every((word) => searchable[index].includes(word)));
    });
    byId("count").textContent = `${rows.filter(({ hidden }) => !hidden).length} of ${rows.length} shown`;
  }

  function sortBy(header: HTMLTableCellElement): void {
    const sign = header.ariaSort === "ascending" ? -1 : 1;
    for (const cell of table.rows[0].cells) cell.ariaSort = null;
    header.ariaSort = sign === 1 ? "ascending" : "descending";
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    const numeric = header.classList.contains("points");
    const keyed = rows.map((row) => {
      const cell = row.cells[header.cellIndex];
      return { row, key: cell.dataset.key ?? cell.textContent ?? "" };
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

  function show(index: number): void {
    position = index;
    const { content } = byId<HTMLTemplateElement>(`student-${openers[index].dataset.student}`);
    byId("detail").replaceChildren(content.cloneNode(true));
    previous.disabled = index === 0;
    next.disabled = index === openers.length - 1;
    if (!dialog.open) dialog.showModal();
    if (document.activeElement?.matches("body, :disabled")) byId("close").focus();
    dialog.scrollTop = 0;
    for (const pane of dialog.querySelectorAll(".code")) {
      const line = pane.querySelector("mark")?.getBoundingClientRect();
      if (line) pane.scrollTop = line.top - pane.getBoundingClientRect().top - pane.clientHeight / 3;
    }
  }

  document.addEventListener("click", ({ target }) => {
    const button = (target as Element).closest("button");
    const header = button?.closest<HTMLTableCellElement>("thead th");
    if (header) sortBy(header);
    if (!button?.dataset.student) return;
    const list = button.closest("tbody, [data-list]")?.querySelectorAll<HTMLElement>("[data-student]");
    openers = [...(list ?? [button])].filter((opener) => !opener.closest("[hidden]"));
    show(openers.indexOf(button));
  });
  previous.addEventListener("click", () => show(position - 1));
  next.addEventListener("click", () => show(position + 1));
  byId("close").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => {
    openers[position].closest("details")?.setAttribute("open", "");
    openers[position].focus();
  });
  search.addEventListener("input", filter);
  group.addEventListener("change", filter);
  filter();
}
