// Sends what is pasted or dropped to be read, and brings the sheets that it gives into the campaign.

import { go } from "./address.js";
import { whenSent } from "./drafts.js";
import { refresh } from "./live.js";
import { dismiss, tell } from "./notice.js";
import { busy, request, upload } from "./busy.js";
import { mint, send } from "./sending.js";

const { base } = document.body.dataset;
const find = (selector) => document.querySelector(selector);
let lastFile; // so that other pages of it can be asked for
let latest; // the ticket of the source that is awaited

const ask = (path, ...rest) => request(`${base}/convert/${path}`, ...rest);

async function showProgress(ticket) {
  const { done, pages } = await ask(`progress?source=${ticket}`);
  if (ticket !== latest) return;
  const bar = find("#reading");
  bar.hidden = false;
  if (done < pages) bar.value = done / pages;
  else bar.removeAttribute("value");
  setTimeout(showProgress, 300, ticket);
}

// The text stays a draft until it has been read. After that the address names it.
async function read(source) {
  const ticket = (latest = mint());
  lastFile = source instanceof File ? source : undefined;
  const query = new URLSearchParams({ source: ticket, file: lastFile?.name ?? "", pages: find("#intake").pages.value });
  const taken = whenSent(find("#intake"), { clear: false });
  setTimeout(showProgress, 300, ticket);
  const failure = lastFile && find(".convert").dataset.unreadable;
  const answer = await ask(`source?${query}`, source, failure);
  if (ticket !== latest) return;
  latest = undefined;
  find("#reading").hidden = true;
  if (!answer.ok) return tell("refusal", [answer.message]);
  dismiss();
  taken();
  go("page", { source: ticket, fit: new URLSearchParams(location.search).get("fit") ?? "" });
}

// The server keeps what is changed on a sheet. Changes go in their order, and before anything is added.
let saved = Promise.resolve();

function save(edits) {
  const path = `edit?${new URLSearchParams({ source: find(".convert").dataset.source })}`;
  saved = saved.then(async () => {
    const answer = await ask(path, JSON.stringify(edits));
    if (!answer.ok) tell("refusal", [answer.message]);
    return answer.ok;
  });
  return busy(() => saved);
}

function editOf(field) {
  const number = Number(field.closest("[data-sheet]").dataset.number);
  if (!field.options) return { number, name: field.name, value: field.value };
  const { switches } = field.closest(".ranks").dataset;
  return { number, name: `${field.dataset.part}:${field.name}`, value: field.value ? Number(field.value) : null, switches };
}

const isOfSheet = (field) => field.closest("[data-sheet]") && !field.form;

document.addEventListener("input", ({ target }) => isOfSheet(target) && save([editOf(target)]));

async function giveNames(form) {
  const taken = whenSent(form, { clear: false });
  const edits = [...new FormData(form)].map(([number, value]) => ({ number: Number(number), name: "name", value }));
  if (!(await save(edits.filter(({ value }) => value.trim())))) return;
  taken();
  refresh();
}

// What is in sight is sent once more, in case a change went unheard.
// Several lines that are all alike each need an id, which tells them from a double tap.
async function add({ all }) {
  const changed = [...document.querySelectorAll("[data-sheet] [data-draft]")].filter(isOfSheet);
  const names = find("[data-names]");
  if (names?.querySelector("[data-draft]")) await giveNames(names);
  else if (!all && !find("[data-sheet] input[required]").reportValidity()) return;
  if (!(await save(changed.map(editOf)))) return;
  const answer = await ask(`sheets${location.search}${all ? "&all=on" : ""}`);
  if (!answer.ok) return tell("refusal", [answer.message]);
  if (!answer.sheets.length) find("[data-names] input")?.focus();
  const { dataset } = find(".convert");
  for (const text of answer.sheets) {
    const file = await upload(new File([text], dataset.file));
    if ((await send(dataset.import, all ? { file, id: mint() } : { file })) !== "done") break;
  }
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("#intake, [data-names]")) return;
  event.preventDefault();
  busy(() => (form.id === "intake" ? read(form.text.value.trim() || lastFile || "") : giveNames(form)));
});

document.addEventListener("click", ({ target, detail: clicks }) => {
  if (clicks > 1) return;
  if (target.matches("#add, #add-all")) busy(() => add({ all: target.id === "add-all" }));
});

document.addEventListener("change", async ({ target }) => {
  if (!target.matches("#intake [type=file]") || !target.files[0]) return;
  await busy(() => read(target.files[0]));
  target.value = ""; // so that it can be mended and chosen again
});

// A paste is a new source unless it goes into a text that is being edited.
document.addEventListener("paste", (event) => {
  const { target, clipboardData } = event;
  const area = find("#intake textarea");
  const replacesAll = target === area && area.selectionEnd - area.selectionStart === area.value.length;
  const text = clipboardData.getData("text/plain").trim();
  const source = text || clipboardData.files[0];
  if (!source || (target.matches?.("input:is([type=text], [type=search]), textarea") && !replacesAll)) return;
  event.preventDefault();
  area.value = text;
  area.dispatchEvent(new Event("input", { bubbles: true }));
  busy(() => read(source));
});

for (const name of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(name, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    find(".convert").classList.toggle("dropping", name === "dragover");
    const [file] = event.dataTransfer.files;
    if (name === "drop" && file) busy(() => read(file));
  });
}
