// A student's panel, and its place in the browser's history.
const byId = (id) => document.getElementById(id);
const panel = byId("panel");
const panels = new Map(
  byId("panels").textContent.split("<hr>").slice(0, -1).map((markup) => {
    const [address] = markup.match(/\w+/);
    return [`#student-${address}`, markup.replace(address, "")];
  }),
);

// The arrows walk through the list that the student was picked from: the grid, or one group.
let list = byId("grid").tBodies[0];

function showAddress() {
  // Older reports named a student by their place in the class.
  const markup = panels.get(location.hash) ?? [...panels.values()][/^#student-(\d{1,6})$/.exec(location.hash)?.[1]];
  if (!markup) return panel.close();
  byId("detail").innerHTML = markup;
  if (!panel.open) {
    panel.showModal();
    byId("close").focus();
  }
  panel.scrollTop = 0;
}

function step(by) {
  const links = [...list.querySelectorAll("a")];
  const next = links[links.findIndex((link) => link.hash === location.hash) + by];
  if (!next) return;
  history.replaceState(history.state, "", next.hash);
  showAddress();
}

document.addEventListener("click", (event) => {
  if (event.target === panel) panel.close();
  const link = event.target.closest('a[href^="#student-"]');
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  list = link.closest(".members, tbody");
  history.pushState("opened", "", link.hash);
  showAddress();
});
document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, .source")) return;
  if (panel.open && event.key === "ArrowLeft") step(-1);
  if (panel.open && event.key === "ArrowRight") step(1);
  if (!panel.open && event.key === "/") {
    event.preventDefault();
    byId("search").focus();
  }
});
byId("previous").addEventListener("click", () => step(-1));
byId("next").addEventListener("click", () => step(1));
byId("close").addEventListener("click", () => panel.close());
panel.addEventListener("close", () => {
  if (panel.open || !location.hash.startsWith("#student-")) return;
  if (history.state === "opened") history.back();
  else history.replaceState(null, "", location.href.split("#")[0]);
});
window.addEventListener("popstate", showAddress);

// Paper cannot be unfolded.
let folded = [];
window.addEventListener("beforeprint", () => {
  folded = [...document.querySelectorAll("details:not([open])")];
  for (const details of folded) details.open = true;
});
window.addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)));

setUpGrid();
showAddress();
