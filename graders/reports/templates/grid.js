"use strict";
// Searching and sorting the grid of students.
function setUpGrid() {
  const byId = (id) => document.getElementById(id);
  const grid = byId("grid");
  const search = byId("search");
  const body = grid.tBodies[0];
  const rows = [...body.rows];
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const WORST_FIRST = ["failed", "missed", "partial", "untested", "review", "passed"];
  const LETTERS = { œ: "oe", æ: "ae", ø: "o", ł: "l", ß: "ss", đ: "d", ð: "d", þ: "th", ı: "i", "’": "'", "‘": "'", ʼ: "'" };

  const bare = (text) =>
    text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/[^ -~]/g, (letter) => LETTERS[letter] ?? letter);
  const names = new Map(rows.map((row) => [row, bare(row.cells[0].textContent)]));
  const haystacks = new Map(rows.map((row) => [row, `${names.get(row)} ${bare(row.dataset.find)}`]));

  function showRows() {
    const wanted = bare(search.value).split(/\s+/);
    const holds = (texts) => (row) => wanted.every((word) => texts.get(row).includes(word));
    const found = [...new Set([...rows.filter(holds(names)), ...rows.filter(holds(haystacks))])];
    body.replaceChildren(...found);
    byId("count").value = found.length === rows.length ? rows.length : `${found.length} / ${rows.length}`;
    byId("nothing").hidden = found.length > 0 || !rows.length;
    // The style sheet hides the rows past the first few hundred.
    byId("all").hidden = !found.length || getComputedStyle(found.at(-1)).display !== "none";
  }

  function sortKey(row, column) {
    // A student with no score has one cell across all the criteria.
    const cell = [...row.cells].flatMap((each) => Array(each.colSpan).fill(each))[column];
    if (cell.dataset.sort) return Number(cell.dataset.sort);
    return grid.tHead.rows[0].cells[column].matches(".criterion") ? WORST_FIRST.indexOf(cell.className) : cell.textContent;
  }

  function sortBy(header) {
    const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of header.parentElement.cells) other.removeAttribute("aria-sort");
    header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const keys = new Map(rows.map((row) => [row, sortKey(row, header.cellIndex)]));
    const compare = (a, b) => (typeof a === "number" ? a - b : collator.compare(a, b));
    rows.sort((a, b) => sign * compare(keys.get(a), keys.get(b)));
    showRows();
  }

  grid.addEventListener("click", ({ target }) => {
    if (target.closest("thead button")) sortBy(target.closest("th"));
    else if (target.closest("tbody td")) target.closest("tr").querySelector("a").click();
  });
  search.addEventListener("input", showRows);
  byId("all").addEventListener("click", () => {
    grid.classList.add("all");
    showRows();
  });
  showRows();
}
