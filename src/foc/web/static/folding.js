// The Keeper should not have to scroll in play. A column that is too full takes these steps, in order, until it fits;
// keeper.css says what each does. Whatever folds away is one tap off, behind a name or a tab.

const find = (selector) => document.querySelector(selector);
const moment = () => `${find(".beats")?.id} ${Boolean(find("#conflict"))}`;
let reading; // the moment in which the Keeper last turned to the notes

const notesBehind = (selector) => find(selector) && reading !== moment() && "no-notes";
const steps = () => ({
  "#party": ["snug", "two-aspects", "one-aspect", "no-aspects", "run-on"],
  main: ["snug", notesBehind("#conflict"), "no-aspects", "snug-rolls", notesBehind("#decide .test"), "run-on", "no-skills"],
  "#tray": ["no-loose-ends", "snug"],
});
const isTooFull = (part) => part.scrollHeight > part.clientHeight;

function fold() {
  if (!find(".keeper:not(.inner)")) return;
  for (const [selector, ahead] of Object.entries(steps())) {
    const column = find(selector);
    const parts = [column, ...column.querySelectorAll("#decide, #main")];
    const places = parts.map((part) => part.scrollTop);
    column.dataset.folds = "";
    for (const step of ahead.filter(Boolean)) if (parts.some(isTooFull)) column.dataset.folds += ` ${step}`;
    parts.forEach((part, n) => (part.scrollTop = places[n]));
  }
}

document.addEventListener("patched", fold);
addEventListener("resize", fold);
document.addEventListener("toggle", ({ target }) => target.matches(".fold") && fold(), { capture: true });
document.addEventListener("click", ({ target }) => {
  if (!target.matches(".beats input")) return;
  reading = moment();
  fold();
  target.closest(".beats").scrollIntoView({ block: "nearest" });
});
fold();
