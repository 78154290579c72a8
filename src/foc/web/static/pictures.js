// A picture that is pasted or dropped goes to the field for one that is in sight, as if it had been chosen there.
// The paste event needs no secure context, which a phone on a LAN lacks.
import { fileFor } from "./busy.js";

const FIELD = "input[type=file][accept^=image]:not([capture])";
const inSight = (root) => [...(root?.querySelectorAll(FIELD) ?? [])].find((field) => field.offsetParent);
const nearest = ({ target }) => inSight(target.closest?.("form")) ?? inSight(target.closest?.("#panel, #who"));
const crop = async (form, file) => (await import("./cropper.js")).open(form, file);

function choose(field, file, event) {
  event.preventDefault();
  const chosen = new DataTransfer();
  chosen.items.add(file);
  field.files = chosen.files;
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

document.addEventListener("paste", (event) => {
  const { files, types } = event.clipboardData;
  // A word processor offers a picture of the text that was copied, too.
  if (types.includes("text/plain") && event.target.matches?.("input[type=text], textarea")) return;
  const file = [...files].find(({ type }) => type.startsWith("image/"));
  const field = nearest(event) ?? inSight(document.getElementById("panel")) ?? inSight(document);
  if (file && field) choose(field, file, event);
});

// Before the page's own, which would read it as a scenario.
for (const name of ["dragover", "drop"]) {
  const take = (event) => {
    const field = [...event.dataTransfer.items].some(({ type }) => type.startsWith("image/")) && nearest(event);
    if (!field) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.remove("dropping");
    if (name === "drop" && event.dataTransfer.files[0]) choose(field, event.dataTransfer.files[0], event);
  };
  document.addEventListener(name, take, { capture: true });
}

document.addEventListener("change", ({ target }) => {
  if (!target.files?.[0] || !target.form?.querySelector("[data-cropper]")) return;
  crop(target.form, target.files[0]);
  target.value = ""; // so that it can be chosen again
});

// A cutting from the scenario's page.
document.addEventListener("click", async ({ target }) => {
  const form = target.closest("[data-crop]")?.form;
  const cutting = form && (await fileFor(form));
  if (cutting) crop(form, cutting);
});
