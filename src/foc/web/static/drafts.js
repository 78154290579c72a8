// Whatever is typed is a draft until the laptop has taken it. A draft outlasts a patch, a closed panel and a reload.
import { sendForm } from "./forms.js";
import { tell, words } from "./notice.js";
import { isDraft, isTicked } from "./patch.js";
import { stored } from "./storage.js";

const TYPED = "textarea, input:is([type=text], [type=search], [type=number], [type=date])";
const drafts = stored("drafts");
const choices = stored("choices"); // a text comes back with its form's ticks, or it might come back without "Hidden"
const stateOf = (field) => (isTicked(field) ? field.checked : field.value);
const isKept = (field) => field.matches(TYPED) && field.form && !field.form.hasAttribute("data-go");

export const formKey = (form) => `${form.getAttribute("id") ?? ""} ${form.dataset.do ?? ""}`;

function keyOf(field) {
  const namesakes = [...field.form.querySelectorAll(TYPED)].filter((one) => one.name === field.name);
  return `${formKey(field.form)} ${field.name} ${namesakes.indexOf(field)}`;
}

function choicesIn(form) {
  const fields = [...form.querySelectorAll("select, [type=checkbox], [type=radio]")];
  const nameOf = (field) => (isTicked(field) ? `${field.name} ${field.value}` : field.name);
  return fields.map((field, n) => [`${nameOf(field)} ${fields.slice(0, n).filter((one) => nameOf(one) === nameOf(field)).length}`, field]);
}

function keepChoices(form) {
  if (![...form.querySelectorAll("[data-draft]")].some(isKept)) return choices.delete(formKey(form));
  const made = choicesIn(form).filter(([, field]) => isDraft(field));
  choices.set(formKey(form), Object.fromEntries(made.map(([key, field]) => [key, stateOf(field)])));
}

function restoreChoices(form) {
  const kept = choices.all()[formKey(form)] ?? {};
  for (const [key, field] of choicesIn(form).filter(([key]) => key in kept)) {
    field[isTicked(field) ? "checked" : "value"] = kept[key];
    field.toggleAttribute("data-draft", true);
    field.closest("details")?.toggleAttribute("open", true);
  }
}

function keep(field) {
  field.toggleAttribute("data-draft", true);
  if (!isKept(field)) return;
  if (field.value === field.defaultValue) forget(field);
  else drafts.set(keyOf(field), field.value);
}

function forget(field) {
  field.removeAttribute("data-draft");
  if (isKept(field)) drafts.delete(keyOf(field));
}

// Gives what the form holds now, for `carriedOut`.
export function snapshot(form) {
  const fields = [...form.querySelectorAll("input, textarea, select")];
  return Object.fromEntries(fields.filter(isKept).map((field) => [keyOf(field), field.value]));
}

// What was sent is no longer a draft, whether or not its form is still in sight.
export function carriedOut(sent) {
  for (const [key, text] of Object.entries(sent)) if (drafts.all()[key] === text) drafts.delete(key);
  for (const field of document.querySelectorAll("[data-draft]")) {
    if (isKept(field) && sent[keyOf(field)] === field.value) forget(field);
  }
}

// Gives what to call once the form has been carried out. Whatever is typed in the meantime is a new draft, and stays.
export function whenSent(form, { clear }) {
  const sent = snapshot(form);
  const before = new Map([...form.querySelectorAll("input, textarea, select")].map((field) => [field, stateOf(field)]));
  return () => {
    const changed = [...before].filter(([field, was]) => isDraft(field) && field.type !== "file" && was !== stateOf(field));
    const since = changed.map(([field, was]) => [field, was, stateOf(field)]);
    carriedOut(sent);
    choices.delete(formKey(form));
    for (const field of before.keys()) field.removeAttribute("data-draft");
    if (clear) form.reset();
    for (const [field, was, now] of since) {
      if (isTicked(field)) field.checked = now;
      else field.value = clear && field.type === "text" && now.startsWith(was) ? now.slice(was.length) : now;
      keep(field);
    }
  };
}

function restore() {
  const kept = drafts.all();
  if (!Object.keys(kept).length) return;
  const covering = []; // drafts that hide what the campaign holds
  for (const field of document.querySelectorAll(`:is(${TYPED}):not([data-draft])`)) {
    const draft = isKept(field) ? kept[keyOf(field)] : undefined;
    if (draft === undefined) continue;
    if (draft === field.defaultValue) forget(field);
    else {
      field.value = draft;
      field.toggleAttribute("data-draft", true);
      field.closest("details")?.toggleAttribute("open", true);
      restoreChoices(field.form);
      if (field.defaultValue) covering.push(field);
    }
  }
  const discard = () => covering.forEach((field) => (forget(field), (field.value = field.defaultValue)));
  // Only a form that saves itself is offered that: to send any other might roll dice.
  const saving = new Set(covering.map(({ form }) => form).filter((form) => form.hasAttribute("data-auto")));
  const save = saving.size ? [[words("save"), () => saving.forEach((form) => sendForm(form))]] : [];
  if (covering.length) tell("passing", [words("restored")], [...save, [words("discard"), discard, "danger"]]);
}

document.addEventListener("input", ({ target }) => {
  keep(target);
  if (target.form) keepChoices(target.form);
});
document.addEventListener("patched", restore);
// A draft that was brought back has not changed under the hand, so leaving it is what sends it.
document.addEventListener("focusout", ({ target }) => {
  if (target.isConnected && isDraft(target) && target.form?.hasAttribute("data-auto")) sendForm(target.form);
});
document.documentElement.style.setProperty("--unsaved", JSON.stringify(words("unsaved")));
restore();
