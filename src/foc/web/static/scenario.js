// The Scenario page. None of this but `data-run` is a command, since a proposal is no part of the campaign.
//
//   data-ask   a route under scenario/, with `data-with` or its form's fields      data-edit   see scenario/edits.html
//   data-run   a line that starts a scene, after the line in `data-first`          data-scrolls   keeps its place
import { leaveFor } from "./busy.js";
import { dismiss, tell, words } from "./notice.js";
import { mint, post, send } from "./sending.js";
import { stored } from "./storage.js";

const { base } = document.body.dataset;
let queue = Promise.resolve(); // a name that is being saved goes before the tap that left its field

function inTurn(work) {
  queue = queue.then(work, work);
}

async function ask(route, body = {}, query = location.search) {
  const answer = await post(`scenario/${route}${query}`, body);
  if (!answer.ok) tell("refusal", [answer.message]);
  else if (answer.go) leaveFor(`${base}/${answer.go}`);
  else dismiss();
  return answer;
}

async function accept(agreed = false) {
  const { preview, told } = await ask("accept", { id: mint(), agreed });
  if (preview) tell("preview", told, [[words("confirm"), () => accept(true)]]);
}

async function run({ run: line, first, preview }) {
  if (first && (await send(first)) !== "done") return;
  send(line, { preview: preview !== undefined, done: () => leaveFor(`${base}/`) });
}

async function rename(field) {
  const name = field.value;
  const { ok } = await ask("edit", { edit: { ...JSON.parse(field.dataset.edit), name } });
  if (field.value !== name) return;
  field.removeAttribute("data-draft");
  if (!ok) field.value = field.defaultValue;
}

function show(target) {
  target.scrollIntoView({ block: target.matches(".bar") ? "start" : "center" });
  target.animate({ background: ["#cfa95e44", "#cfa95e00"] }, 1500);
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("main :is(button, a[href^='#'])");
  if (!control || event.defaultPrevented) return;
  const { ask: route, with: body = "{}", of: query, edit, like, run: line } = control.dataset;
  if (control.hash) {
    event.preventDefault();
    show(document.getElementById(control.hash.slice(1)));
  } else if (edit) {
    const name = like && document.getElementById(like).value; // as it has just been typed: the old one may spoil
    inTurn(() => ask("edit", { edit: { ...JSON.parse(edit), name } }));
  } else if (line) inTurn(() => run(control.dataset));
  else if (route === "accept") inTurn(() => accept());
  else if (route) inTurn(() => ask(route, JSON.parse(body), query));
});

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.ask) return;
  event.preventDefault();
  ask(event.target.dataset.ask, Object.fromEntries(new FormData(event.target)));
});

document.addEventListener("change", ({ target }) => target.dataset.edit && inTurn(() => rename(target)));

// Each column is where it was left, after a restart, a visit elsewhere, or a look at another list.
const places = stored("places");
const placeOf = (column) => `${column.closest(".review").id} ${column.id}`;
const READING_LINE = 60; // pixels below the top of the text
const placed = new WeakSet();

function markThePartInSight() {
  const source = document.getElementById("source");
  if (!source) return;
  const line = source.getBoundingClientRect().top + READING_LINE;
  const bars = [...source.querySelectorAll(".bar")];
  const bar = bars.findLast((one) => one.getBoundingClientRect().top < line) ?? bars[0];
  document.querySelector("#parts [aria-current]")?.removeAttribute("aria-current");
  document.querySelector(`#parts [href="#${bar.id}"]`).setAttribute("aria-current", "true");
}

function settle() {
  for (const column of document.querySelectorAll("[data-scrolls]")) {
    if (!placed.has(column)) column.scrollTop = places.all()[placeOf(column)] ?? 0;
    placed.add(column);
  }
  markThePartInSight();
}

function noteScroll({ target }) {
  if (!target.matches?.("[data-scrolls]")) return;
  places.set(placeOf(target), target.scrollTop);
  if (target.id !== "source") return;
  markThePartInSight();
  document.querySelector("#parts [aria-current]").scrollIntoView({ block: "nearest" });
}

document.addEventListener("scroll", noteScroll, { capture: true, passive: true });
document.addEventListener("patched", settle);
settle();
