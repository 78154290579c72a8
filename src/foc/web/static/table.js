// What taps and keys do. Pages say it in attributes:
//
//   data-do       a line to send (see lines.js)         data-table   something that is no part of the game
//   data-preview  show what it would do, and ask        data-go      change the address (see address.js)
//   data-expect   what the page took to be true         data-tell    show the answer
//   data-close    close the panel afterwards            data-auto    send a form as soon as it changes
//   data-keep     leave a sent form filled in           data-file    where to fetch the file that goes with a form
import { closePanel, go, isOpen } from "./address.js";
import { whenSent } from "./drafts.js";
import { closeFaces } from "./faces.js";
import { queryOf, sendForm } from "./forms.js";
import { emptyListIn, lineOf } from "./lines.js";
import { dismiss, isShowing, tell } from "./notice.js";
import "./pictures.js";
import { save } from "./outbox.js";
import { fileFor, leaveFor, upload } from "./busy.js";
import { post, send } from "./sending.js";

const underWay = new Set();

function manner(element, form) {
  const find = (name) => element.closest(`[data-${name}]`) ?? form?.closest(`[data-${name}]`);
  const closes = find("close");
  const place = location.search;
  const sent = form && whenSent(form, { clear: !form.matches("[data-auto], [data-keep]") });
  const afterwards = [];
  document.dispatchEvent(new CustomEvent("sending", { detail: afterwards }));
  return {
    preview: Boolean((element.dataset.do ? element : form).hasAttribute("data-preview")),
    expect: find("expect")?.dataset.expect || undefined,
    tell: find("tell") && (find("tell").dataset.tell || "answer"),
    done: () => {
      sent?.();
      for (const then of afterwards) then();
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
  else if (action === "language") {
    document.body.dataset.link = "moving";
    location.reload();
  } else if (answer.go) leaveFor(answer.go);
}

async function submit(form, submitter) {
  const empty = !submitter?.dataset.do && emptyListIn(form); // a button with its own line takes no list
  if (empty) return tell("refusal unticked", [empty.dataset.ifNone]);
  const how = { ...manner(submitter ?? form, form), typed: form.id === "command" };
  const line = lineOf(form, submitter);
  const chooser = form.querySelector("[type=file]");
  const chosen = chooser?.files[0];
  if (chosen) how.file = await upload(chosen);
  if (form.dataset.file) {
    const fetched = await fileFor(form);
    if (!fetched) return;
    how.file = await upload(new File([fetched], "fetched"));
  }
  if (!form.hasAttribute("data-auto")) send(line, how);
  else if (!chooser) save(form, line, how);
  else if (chosen) {
    chooser.value = ""; // so that it can be mended and chosen again
    send(line, how);
  }
}

document.addEventListener("click", (event) => {
  const element = event.target.closest("a[data-go], button");
  if (!element || event.defaultPrevented) return;
  if (element.matches("a")) {
    event.preventDefault();
    go(element.dataset.go, element.getAttribute("href"), element);
  } else if (element.matches("#panel .close")) closePanel();
  else if (element.dataset.table) atTable(element.dataset.table, element.dataset.target);
  else if (element.dataset.do && !(element.form && element.type === "submit")) send(element.dataset.do, manner(element));
});

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.matches("[data-table], [data-go], [data-do]")) return;
  event.preventDefault();
  if (form.dataset.table) atTable(form.dataset.table, new FormData(form).get("target"));
  else if (form.dataset.go) {
    whenSent(form, { clear: false })();
    go(form.dataset.go, queryOf(form, submitter), form);
  } else submit(form, submitter);
});

document.addEventListener("change", ({ target }) => {
  if (isShowing("unticked")) dismiss();
  if (target.form?.hasAttribute("data-auto")) sendForm(target.form);
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  dismiss();
  if (closeFaces()) return;
  if (isOpen("term")) go("amend", "term=");
  else closePanel();
});
