"use strict";
const byId = (id) => document.getElementById(id);
const grid = byId("grid");
const body = grid.tBodies[0];
const search = byId("search");
const panel = byId("panel");
const panels = byId("panels").textContent.split("<hr>").slice(0, -1);
const rows = [...body.rows];
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
const WORST_FIRST = ["failed", "missed", "partial", "untested", "review", "passed"];

const bare = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const haystacks = new Map(rows.map((row) => [row, bare(`${row.cells[0].textContent} ${row.dataset.find}`)]));

function showRows() {
  const wanted = bare(search.value).split(/\s+/);
  const found = rows.filter((row) => wanted.every((word) => haystacks.get(row).includes(word)));
  body.replaceChildren(...found);
  byId("count").value = found.length === rows.length ? rows.length : `${found.length} / ${rows.length}`;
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

// The arrows walk through the list that the student was picked from: the grid, or one group.
let list = body;
let current = "";

function openStudent(hash) {
  const markup = panels[/^#student-(\d+)$/.exec(hash)?.[1]];
  if (!markup) return;
  current = hash;
  byId("detail").innerHTML = markup;
  if (!panel.open) {
    panel.showModal();
    byId("close").focus();
  }
  panel.scrollTop = 0;
  history.replaceState(null, "", hash);
}

function step(by) {
  const links = [...list.querySelectorAll("a")];
  openStudent(links[links.findIndex((link) => link.hash === current) + by]?.hash);
}

document.addEventListener("click", ({ target }) => {
  if (target === panel) panel.close();
  if (target.closest("thead button")) sortBy(target.closest("th"));
  else if (target.closest("tbody td")) target.closest("tr").querySelector("a").click();
});
document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#student-"]');
  if (!link) return;
  event.preventDefault();
  list = link.closest(".members, tbody");
  openStudent(link.hash);
});
document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, .source")) return;
  if (panel.open && event.key === "ArrowLeft") step(-1);
  if (panel.open && event.key === "ArrowRight") step(1);
  if (!panel.open && event.key === "/") {
    event.preventDefault();
    search.focus();
  }
});
search.addEventListener("input", showRows);
byId("previous").addEventListener("click", () => step(-1));
byId("next").addEventListener("click", () => step(1));
byId("close").addEventListener("click", () => panel.close());
byId("all").addEventListener("click", () => {
  grid.classList.add("all");
  showRows();
});
panel.addEventListener("close", () => history.replaceState(null, "", location.href.split("#")[0]));
window.addEventListener("hashchange", () => openStudent(location.hash));
showRows();
openStudent(location.hash);
