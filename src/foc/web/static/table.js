// What taps and keys do. Pages say it in attributes:
//
//   data-do       a line to send (see lines.js)         data-table   something that is no part of the game
//   data-preview  show what it would do, and ask        data-go      change the page's query without a reload
//   data-expect   what the page took to be true         data-tell    show the answer
//   data-close    close the panel afterwards            data-auto    send a form as soon as it changes

import { watchForCard } from "./decisions.js";
import "./fitting.js";
import { emptyListIn, lineOf } from "./lines.js";
import { connect } from "./live.js";
import { dismiss, tell } from "./notice.js";
import { forgetDrafts, whenSent } from "./patch.js";
import { post, send, upload } from "./sending.js";

const panel = document.getElementById("panel");
const underWay = new Set();
let opener, wayOut, glossed;

function go(query, from) {
  history.replaceState(null, "", query.length > 1 ? query : location.pathname);
  const opening = new URLSearchParams(query).has("panel");
  if (opening && !panel?.contains(from)) opener = from;
  document.body.dataset.link = "moving";
  connect(() => {
    if (opening) (panel.querySelector("[autofocus]") ?? panel.querySelector("h2"))?.focus();
    else if (from?.closest("nav")) {
      scrollTo(0, 0);
      document.querySelector("main [autofocus]")?.focus();
    } else if (document.activeElement === document.body) opener?.focus();
  });
}

// A term is explained within the panel that is open, so that a half-filled form stays. No link takes it away again.
function gloss(link) {
  const query = new URLSearchParams(location.search);
  if (link) query.set("term", new URL(link.href).searchParams.get("term"));
  else query.delete("term");
  history.replaceState(null, "", `?${query}`);
  document.body.dataset.link = "moving";
  connect(() => (link ? document.getElementById("gloss") : glossed)?.focus({ preventScroll: true }));
  glossed = link ?? glossed;
}

const isFormOpen = () => (new URLSearchParams(location.search).get("panel") ?? "rule") !== "rule";

function closePanel() {
  if (new URLSearchParams(location.search).has("panel")) go(wayOut ?? "?");
}

// A panel about something that has gone stays shut, even if an undo brings the thing back.
document.addEventListener("patched", () => {
  if (panel?.childElementCount) wayOut = panel.querySelector(".close")?.getAttribute("href");
  else closePanel();
});

function manner(element, form) {
  const find = (name) => element.closest(`[data-${name}]`) ?? form?.closest(`[data-${name}]`);
  const closes = find("close");
  const place = location.search;
  const turnToCard = watchForCard();
  const sent = form && whenSent(form, { clear: !form.matches("[data-auto], [data-keep]") });
  return {
    preview: Boolean(find("preview")),
    expect: find("expect")?.dataset.expect || undefined,
    tell: find("tell") && (find("tell").dataset.tell || "answer"),
    done: () => {
      element.closest("details.menu")?.removeAttribute("open");
      sent?.();
      turnToCard();
      if (closes && location.search === place) closePanel();
    },
  };
}

async function atTable(action, target) {
  // Asking twice for a new campaign would make two.
  const asked = `${action} ${target}`;
  if (underWay.has(asked)) return;
  underWay.add(asked);
  const answer = await post("table", { action, target }, action.startsWith("create") ? 1 : 3);
  if (!answer.go) underWay.delete(asked);
  if (!answer.ok) tell("refusal", [answer.message]);
  else if (answer.go) {
    document.body.dataset.link = "moving";
    location.assign(answer.go);
  }
}

document.addEventListener("click", (event) => {
  const element = event.target.closest("a[data-go], button");
  for (const menu of document.querySelectorAll("details.menu[open]")) menu.open = menu.contains(event.target);
  if (!element) return;
  if (element.matches("a")) {
    event.preventDefault();
    if (element.matches(".term") && isFormOpen()) gloss(element);
    else go(element.getAttribute("href"), element);
  } else if (element.closest("#gloss")) gloss();
  else if (element.dataset.table) atTable(element.dataset.table, element.dataset.target);
  else if (element.dataset.do && !(element.form && element.type === "submit")) send(element.dataset.do, manner(element));
});

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (form.dataset.table) {
    event.preventDefault();
    atTable(form.dataset.table, new FormData(form).get("target"));
  } else if (form.hasAttribute("data-go")) {
    event.preventDefault();
    forgetDrafts(form);
    go(`?${new URLSearchParams(new FormData(form, submitter))}`, form);
  } else if (form.dataset.do !== undefined) {
    event.preventDefault();
    const empty = emptyListIn(form);
    if (empty) return tell("refusal", [empty.dataset.ifNone]);
    const how = manner(submitter ?? form, form);
    const chooser = form.querySelector("[type=file]");
    const chosen = chooser?.files[0];
    if (chosen) how.file = await upload(chosen);
    if (chosen && form.hasAttribute("data-auto")) chooser.value = ""; // so that it can be mended and chosen again
    const line = lineOf(form, submitter);
    send(chosen ? `${line} --file "${chosen.name.replaceAll('"', '""')}"` : line, { ...how, typed: form.id === "command" });
  }
});

document.addEventListener("change", ({ target }) => target.form?.hasAttribute("data-auto") && target.form.requestSubmit());

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    dismiss();
    const menu = document.querySelector("details.menu[open]");
    if (menu) menu.open = false;
    else if (document.getElementById("gloss")) gloss();
    else closePanel();
  } else if (event.key === "/" && !event.target.matches("input, textarea, select")) {
    const line = document.getElementById("line");
    if (line) event.preventDefault();
    line?.focus();
  }
});

connect();
