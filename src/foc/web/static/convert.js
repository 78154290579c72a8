// Sends what is pasted or dropped to be read, and brings the sheets that it gives into the campaign.

import { go } from "./address.js";
import { whenSent } from "./drafts.js";
import { refresh } from "./live.js";
import { dismiss, tell, words } from "./notice.js";
import { busy, mint, send, upload } from "./sending.js";

const { base } = document.body.dataset;
const find = (selector) => document.querySelector(selector);
let lastFile; // so that other pages of it can be asked for
let latest; // the ticket of the source that is awaited

async function ask(path, options, failure = words("unheard")) {
  try {
    const response = await fetch(`${base}/convert/${path}`, options);
    return { ok: response.ok, ...(await response.json()) };
  } catch {
    return { ok: false, message: failure };
  }
}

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
  const answer = await ask(`source?${query}`, { method: "POST", body: source }, failure);
  if (ticket !== latest) return;
  latest = undefined;
  find("#reading").hidden = true;
  if (!answer.ok) return tell("refusal", [answer.message]);
  dismiss();
  taken();
  go("page", { source: ticket, fit: new URLSearchParams(location.search).get("fit") ?? "" });
}

// What has been changed on a character's sheet outlasts a look at another, and a reload.
// Ranks are of one setting of the switches.
const placeOf = (number, field) => [find(".convert").id, number, field.closest(".ranks")?.id].join(" ");
const editsAt = (place) => JSON.parse(sessionStorage.getItem(place) ?? "{}");
const pathOf = (field) => `${field.dataset.part ?? ""}:${field.name}`;

const numberInSight = () => find("[data-sheet]").dataset.number;

document.addEventListener("input", ({ target: field }) => {
  if (!field.closest("[data-sheet]") || field.form) return;
  const place = placeOf(numberInSight(), field);
  const value = field.options && field.value ? Number(field.value) : field.value;
  sessionStorage.setItem(place, JSON.stringify({ ...editsAt(place), [pathOf(field)]: value }));
});

function restoreEdits() {
  for (const field of document.querySelectorAll("[data-sheet] [name]:not([data-draft])")) {
    const value = editsAt(placeOf(numberInSight(), field))[pathOf(field)];
    if (value === undefined) continue;
    field.value = value;
    field.toggleAttribute("data-draft", true);
  }
}

document.addEventListener("patched", restoreEdits);
restoreEdits();

function edited(number, sheet) {
  const edits = { ...editsAt(placeOf(number, find(".convert"))), ...editsAt(placeOf(number, find(".ranks"))) };
  for (const [path, value] of Object.entries(edits)) {
    const [, part, name] = path.match(/(.*?):(.*)/);
    const holder = part ? sheet[part] : sheet;
    if (value === "") delete holder[name];
    else holder[name] = value;
  }
  return sheet;
}

// Resolves as `send` does.
async function add(number, text, how = {}) {
  const { dataset } = find(".convert");
  const sheet = edited(number, JSON.parse(text));
  const file = await upload(new File([JSON.stringify(sheet)], dataset.file));
  const source = new URLSearchParams(location.search).get("source");
  const query = new URLSearchParams({ source, n: number, name: sheet.name });
  const rename = () => busy(() => ask(`name?${query}`, { method: "POST" }).then(() => refresh()));
  return send(dataset.import, { ...how, file, done: sheet.name === JSON.parse(text).name ? undefined : rename });
}

// Their lines are all alike, so each has an id that tells it from a double tap.
async function addAll() {
  const answer = await ask(`sheets${location.search}`);
  if (!answer.ok) return tell("refusal", [answer.message]);
  for (const [number, text] of answer.sheets) if ((await add(number, text, { id: mint() })) !== "done") break;
}

document.addEventListener("submit", (event) => {
  if (event.target.id !== "intake") return;
  event.preventDefault();
  busy(() => read(event.target.text.value.trim() || lastFile || ""));
});

document.addEventListener("click", ({ target, detail: clicks }) => {
  if (clicks > 1) return;
  if (target.id === "add-all") busy(addAll);
  else if (target.id === "add" && find("[data-sheet] input[required]").reportValidity()) {
    busy(() => add(numberInSight(), find("[data-sheet]").dataset.sheet));
  }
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
