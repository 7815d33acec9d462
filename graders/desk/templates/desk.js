// The desk's forms and keys. The server draws every view; this sends a decision, then shows the view as it now is.
const page = () => document.getElementById("page");
const said = document.getElementById("said");
const TYPING = 'input:not([type="checkbox"]), select, textarea';

let sending = Promise.resolve();
let unsent = 0;
let heldKeys = [];
let fading;

function tell(text, isWarning) {
  said.textContent = text;
  said.className = isWarning ? "failed" : "passed";
  clearTimeout(fading);
  if (!isWarning) fading = setTimeout(() => (said.textContent = ""), 6000);
}

const items = () => [...document.querySelectorAll(".item")];
const current = () => document.querySelector(".item.current");

function makeCurrent(item) {
  if (item === current()) return;
  current()?.classList.remove("current");
  item?.classList.add("current");
}

function moveTo(item) {
  if (!item) return;
  makeCurrent(item);
  item.focus({ preventScroll: true });
  item.scrollIntoView({ block: "nearest" });
}

// A field keeps its name from one drawing of the view to the next.
function nameOf(field) {
  const value = field.type === "checkbox" || field.matches("button") ? field.value : "";
  return `${field.form?.getAttribute("id")} ${field.name || field.id} ${value}`;
}

function isEdited(field) {
  if (field.type === "checkbox") return field.checked !== field.defaultChecked;
  if (field.matches("select")) return field.selectedIndex > 0 && !field.selectedOptions[0].defaultSelected;
  return field.type !== "hidden" && field.value !== field.defaultValue;
}

// What the marker has typed or ticked elsewhere is kept, and so is their place.
function redraw(markup, sent) {
  const fresh = new DOMParser().parseFromString(markup, "text/html").getElementById("page");
  const fields = (root) => [...root.querySelectorAll("input, select, button")];
  const active = document.activeElement;
  const isTyping = active.matches(TYPING) && (!sent.has(active.form) || active.form.matches("[data-at-once]"));
  const edited = fields(page()).filter((f) => !f.matches("button") && isEdited(f) && (!sent.has(f.form) || (f === active && isTyping)));
  const opened = [...page().querySelectorAll("details")].map((details) => details.open && details.firstElementChild.lastElementChild?.textContent);
  const [place, id] = [items().indexOf(current()), current()?.id];
  const [activeName, edits] = [nameOf(active), edited.map((field) => [nameOf(field), field])];

  page().replaceWith(fresh);
  const byName = new Map(fields(fresh).map((field) => [nameOf(field), field]));
  for (const [name, old] of edits) Object.assign(byName.get(name) ?? {}, { value: old.value, checked: old.checked });
  fresh.querySelectorAll("details").forEach((details) => {
    details.open ||= opened.includes(details.firstElementChild.lastElementChild?.textContent);
  });
  if (document.getElementById("grid")) setUpGrid();
  if (place >= 0) moveTo(document.getElementById(id) ?? items()[place] ?? items().at(-1));
  else makeCurrent(items()[0]);
  if (isTyping || active.type === "checkbox") byName.get(activeName)?.focus({ preventScroll: true });
}

const sent = new Set();

async function send(form, body) {
  try {
    const reply = await fetch(`${page().dataset.here}/do/${form.dataset.do}`, { method: "POST", body });
    const answer = await reply.json();
    if (reply.ok) sent.add(form);
    else heldKeys = [];
    // Only the last of a quick run of decisions draws the view, or it would untick what is not yet sent.
    const markup = unsent === 1 && (await (await fetch(location.pathname)).text());
    if (unsent === 1) {
      redraw(markup, sent);
      sent.clear();
    }
    tell(answer.said, answer.warning);
    if (answer.warning) heldKeys = [];
  } catch {
    heldKeys = [];
    tell(said.dataset.lost, true);
  }
  document.body.ariaBusy = --unsent > 0;
  while (!unsent && heldKeys.length) press(heldKeys.shift());
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const body = new URLSearchParams(new FormData(event.target, event.submitter));
  body.set("known", page().dataset.known);
  unsent++;
  document.body.ariaBusy = true;
  said.textContent = "";
  sending = sending.then(() => send(event.target, body));
});

document.addEventListener("change", ({ target }) => {
  if (target.id === "exercise") location.assign(target.value);
  // A comment alone does not mark a criterion, so it waits for Enter or for an item.
  else if (target.form?.matches("[data-at-once]") && (target.type === "checkbox" || target.form.elements.unmark)) {
    target.form.requestSubmit();
  }
});

document.addEventListener("focusin", ({ target }) => {
  // A click must land before the items move, so the pointer's turn comes in "click".
  if (target.closest(".item") && !target.matches(":active")) makeCurrent(target.closest(".item"));
});

document.addEventListener("click", ({ target }) => {
  if (target.closest(".item")) makeCurrent(target.closest(".item"));
  const all = target.closest("[data-all]");
  if (all) {
    const name = all.form.matches(".bulk") ? "question" : "student";
    const boxes = [...all.form.elements].filter((box) => box.type === "checkbox" && box.name === name);
    const ticked = !boxes.every((box) => box.checked);
    for (const box of boxes) box.checked = ticked;
  }
  if (target.matches("button.number")) {
    const form = document.getElementById("comment");
    target.parentElement.after(form);
    form.elements.file.value = target.dataset.file;
    form.elements.line.value = target.textContent;
    form.elements.text.focus();
  }
});

// A key belongs to the current item, else to its group, else to the page. "m" decides nothing, so it works from anywhere.
function press(key) {
  if (key === "j" || key === "k") return moveTo(items()[items().indexOf(current()) + (key === "j" ? 1 : -1)]) ?? true;
  const selector = key === "/" ? "#search" : `[data-key="${CSS.escape(key)}"]`;
  const own = document.activeElement.closest(".tools-of-group") ?? current();
  const control =
    own?.querySelector(selector) ??
    own?.closest(".screenful")?.querySelector(`.bulk ${selector}`) ??
    [...document.querySelectorAll(selector)].find((one) => key === "m" || !one.closest(".item, .bulk, .tools-of-group"));
  if (control?.matches(TYPING)) {
    control.focus();
    control.select?.();
  } else control?.click();
  return Boolean(control);
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (target.matches(TYPING)) {
    // Enter must not choose between accepting and refusing.
    if (key === "Escape" || (key === "Enter" && target.form?.matches("[data-no-enter]"))) {
      event.preventDefault();
      target.blur();
      target.closest(".item")?.focus();
    }
  } else if (key === "Enter" && target.type === "checkbox") {
    event.preventDefault();
  } else if (event.repeat && !"jk".includes(key)) {
    // A key that is held down must not decide one item after another.
  } else if (unsent && /^(\S|ArrowLeft|ArrowRight)$/.test(key)) {
    event.preventDefault();
    heldKeys.push(key);
  } else if (press(key)) event.preventDefault();
});

window.addEventListener("beforeunload", (event) => unsent && event.preventDefault());
if (document.getElementById("grid")) setUpGrid();
makeCurrent(items()[0]);
