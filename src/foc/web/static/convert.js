// Sends what is pasted or dropped to be read, and brings the sheets that it gives into the campaign.

import { connect } from "./live.js";
import { dismiss, tell, words } from "./notice.js";
import { send, upload } from "./sending.js";

const { base } = document.body.dataset;
const find = (selector) => document.querySelector(selector);
let lastFile; // so that other pages of it can be asked for
let latest; // the ticket of the source that is awaited

async function busy(work) {
  document.body.dataset.busy = Number(document.body.dataset.busy ?? 0) + 1;
  try {
    await work();
  } finally {
    document.body.dataset.busy -= 1;
  }
}

async function ask(path, options, failure = words("unheard")) {
  try {
    const response = await fetch(`${base}/convert/${path}`, options);
    return { ok: response.ok, ...(await response.json()) };
  } catch {
    return { ok: false, message: failure };
  }
}

function redraw() {
  document.body.dataset.link = "moving";
  connect();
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

async function read(source) {
  const ticket = (latest = crypto.getRandomValues(new Uint32Array(2)).join("-"));
  lastFile = source instanceof File ? source : undefined;
  const query = new URLSearchParams({ source: ticket, file: lastFile?.name ?? "", pages: find("#intake").pages.value });
  setTimeout(showProgress, 300, ticket);
  const answer = await ask(`source?${query}`, { method: "POST", body: source }, lastFile && find(".convert").dataset.unreadable);
  if (ticket !== latest) return;
  latest = undefined;
  find("#reading").hidden = true;
  if (!answer.ok) return tell("refusal", [answer.message]);
  dismiss();
  const fit = new URLSearchParams(location.search).get("fit") ?? "";
  history.replaceState(null, "", `?${new URLSearchParams({ source: ticket, fit })}`);
  redraw();
}

// What has been changed on a character's sheet outlasts a look at another, and a reload. Ranks are of one setting of the switches.
const placeOf = (number, field) => [find(".convert").id, number, field.closest(".ranks")?.id].join(" ");
const editsAt = (place) => JSON.parse(sessionStorage.getItem(place) ?? "{}");
const pathOf = (field) => `${field.dataset.part ?? ""}:${field.name}`;

document.addEventListener("input", ({ target: field }) => {
  if (!field.form?.dataset.sheet) return;
  const place = placeOf(field.form.dataset.number, field);
  const value = field.options && field.value ? Number(field.value) : field.value;
  sessionStorage.setItem(place, JSON.stringify({ ...editsAt(place), [pathOf(field)]: value }));
});

document.addEventListener("patched", () => {
  for (const field of document.querySelectorAll("[data-sheet] [name]")) {
    const value = editsAt(placeOf(field.form.dataset.number, field))[pathOf(field)];
    if (value !== undefined && !field.draft) Object.assign(field, { value, draft: true });
  }
});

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

// Resolves to whether it was added.
async function add(number, text) {
  const sheet = edited(number, JSON.parse(text));
  const file = await upload(new File([JSON.stringify(sheet)], `${sheet.name}.json`));
  const query = new URLSearchParams({ source: new URLSearchParams(location.search).get("source"), n: number, name: sheet.name });
  const rename = () => busy(() => ask(`name?${query}`, { method: "POST" }).then(redraw));
  return send(`import "${file.name.replaceAll('"', '""')}"`, { file, done: sheet.name === JSON.parse(text).name ? undefined : rename });
}

async function addAll() {
  const answer = await ask(`sheets${location.search}`);
  if (!answer.ok) return tell("refusal", [answer.message]);
  for (const [number, text] of answer.sheets) if (!(await add(number, text))) break;
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.id === "intake") busy(() => read(form.text.value.trim() || lastFile || ""));
  else if (form.dataset.sheet) busy(() => add(form.dataset.number, form.dataset.sheet));
  else return;
  event.preventDefault();
});

document.addEventListener("click", ({ target }) => target.id === "add-all" && busy(addAll));

document.addEventListener("change", async ({ target }) => {
  if (!target.matches("#intake [type=file]") || !target.files[0]) return;
  await busy(() => read(target.files[0]));
  target.value = ""; // so that it can be mended and chosen again
});

// A paste is a new source unless it goes into a text that is being edited.
document.addEventListener("paste", ({ target, clipboardData }) => {
  const replacesAll = target.matches?.("#intake textarea") && target.selectionEnd - target.selectionStart === target.value.length;
  const source = clipboardData.getData("text/plain").trim() || clipboardData.files[0];
  if (source && (replacesAll || !target.matches?.("input[type=text], textarea"))) busy(() => read(source));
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
