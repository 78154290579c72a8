// What taps and keys do. Pages say it in attributes:
//
//   data-do       a line to send (see lines.js)         data-table   something that is no part of the game
//   data-preview  show what it would do, and ask        data-go      change the page's query without a reload
//   data-expect   what the page took to be true         data-tell    show the answer
//   data-close    close the panel afterwards            data-auto    send a form as soon as it changes

import { lineOf } from "./lines.js";
import { connect } from "./live.js";
import { dismiss, tell } from "./notice.js";
import { forgetDrafts } from "./patch.js";
import { post, send, upload } from "./sending.js";

const panel = document.getElementById("panel");
let opener;

function go(query, from) {
  history.replaceState(null, "", query.length > 1 ? query : location.pathname);
  const opening = new URLSearchParams(query).has("panel");
  if (opening && !panel?.contains(from)) opener = from;
  document.body.dataset.link = "moving";
  connect(() => {
    if (opening) (panel.querySelector("[autofocus]") ?? panel.querySelector("h2"))?.focus();
    else if (from?.closest("nav")) scrollTo(0, 0);
    else if (document.activeElement === document.body) opener?.focus();
  });
}

function closePanel() {
  const query = new URLSearchParams(location.search);
  if (query.has("panel")) go(panel.querySelector(".close")?.getAttribute("href") ?? "?");
}

function manner(element, form) {
  const find = (name) => element.closest(`[data-${name}]`) ?? form?.closest(`[data-${name}]`);
  const closes = find("close");
  return {
    preview: Boolean(find("preview")),
    expect: find("expect")?.dataset.expect || undefined,
    tell: find("tell") && (find("tell").dataset.tell || "answer"),
    done: () => {
      element.closest("details.menu")?.removeAttribute("open");
      if (form) forgetDrafts(form);
      if (form && !form.hasAttribute("data-auto") && !form.hasAttribute("data-keep")) form.reset();
      if (closes?.isConnected) closePanel();
    },
  };
}

async function atTable(action, target) {
  const answer = await post("table", { action, target }, 3);
  if (!answer.ok) tell("refusal", [answer.message]);
  else if (answer.go) location.href = answer.go;
  else if (action === "language") location.reload();
}

document.addEventListener("click", (event) => {
  const element = event.target.closest("a[data-go], button");
  for (const menu of document.querySelectorAll("details.menu[open]")) menu.open = menu.contains(event.target);
  if (!element) return;
  if (element.matches("a")) {
    event.preventDefault();
    go(element.getAttribute("href"), element);
  } else if (event.detail > 1 && !element.closest("#notice")) {
    event.preventDefault(); // the second half of a double tap may land on what has since taken the first one's place
  } else if (element.dataset.table) atTable(element.dataset.table, element.dataset.target);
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
    const how = manner(submitter ?? form, form);
    const chosen = form.querySelector("[type=file]")?.files[0];
    if (chosen) how.file = await upload(chosen);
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
    else closePanel();
  } else if (event.key === "/" && !event.target.matches("input, textarea, select")) {
    const line = document.getElementById("line");
    if (line) event.preventDefault();
    line?.focus();
  }
});

connect();
