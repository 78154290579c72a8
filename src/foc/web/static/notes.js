// Offers to make something of the words that are selected in the notes, and keeps the place of a check.

const LONGEST = 1500; // characters, since they travel in the address
const offer = () => document.getElementById("selected");

// Without the conversions, which are no part of the text.
function wordsOf(range) {
  const copy = range.cloneContents();
  for (const aside of copy.querySelectorAll(".beside")) aside.remove();
  for (const block of copy.querySelectorAll("p, h3, tr")) block.append("\n\n");
  for (const cell of copy.querySelectorAll("th, td")) cell.append(" ");
  return copy.textContent.replace(/\s*\n\s*\n\s*/g, "\n\n").trim();
}

function follow() {
  const link = offer();
  if (!link) return;
  const selection = getSelection();
  const range = selection.isCollapsed ? null : selection.getRangeAt(0);
  const notes = range?.startContainer.parentElement?.closest("#text .notes");
  const words = notes && link.parentElement.contains(range.endContainer) ? wordsOf(range) : "";
  link.hidden = !words || words.length > LONGEST;
  if (link.hidden) return;
  const before = new Range();
  before.setStart(notes, 0);
  before.setEnd(range.startContainer, range.startOffset);
  const flat = (text) => text.replace(/\s+/g, " ");
  const nth = flat(wordsOf(before)).split(flat(words)).length;
  const query = { panel: "selection", "panel.words": words, "panel.source": notes.dataset.source ?? "", "panel.nth": nth };
  link.setAttribute("href", `?${new URLSearchParams(query)}`);
  const { left, bottom } = range.getBoundingClientRect();
  link.style.inset = "0 auto auto 0";
  const origin = link.getBoundingClientRect(); // the stage's corner, and not the window's
  link.style.inset = `${Math.min(bottom + 4, innerHeight - 90) - origin.top}px auto auto ${left - origin.left}px`;
}

document.addEventListener("selectionchange", follow);
document.addEventListener("patched", follow);
document.addEventListener("scroll", follow, true);
// Or pressing it would let go of the selection, and it would be gone before the tap ends.
document.addEventListener("mousedown", (event) => event.target === offer() && event.preventDefault());
document.addEventListener("click", (event) => event.target === offer() && setTimeout(() => getSelection().empty()));

// What a check finds is in the words round it. So the text stays beside its rolls, and comes back at the same place.
let check; // the last spot that was tapped, if it is one
let isAsking; // the last tap asked for it, and was no mend
let asked; // the check whose rolls are awaited or open, and how far down the window it was

const spotAt = (href) => [...document.querySelectorAll("#text a.is-check")].find((one) => one.getAttribute("href") === href);
const topOf = (element) => element.getBoundingClientRect().top;

function noteTap({ target }) {
  const opener = target.closest("a[data-go=panel]");
  if (opener) check = opener.matches("#text .is-check") ? opener.getAttribute("href") : undefined;
  isAsking = target.matches("#panel [data-do^=ask] *");
}

document.addEventListener("click", noteTap, true); // before anything is sent

document.addEventListener("sending", ({ detail: afterwards }) => {
  const spot = isAsking && !document.querySelector("#text-tab > *") && spotAt(check);
  isAsking = false;
  if (!spot) return;
  const place = { href: check, top: topOf(spot) };
  afterwards.push(() => {
    asked = place;
    keepPlace();
  });
});

function keepPlace() {
  const [tab, spot] = [document.querySelector("#text-tab > details"), asked && spotAt(asked.href)];
  if (!spot) asked = undefined;
  else if (tab && !asked.isBeside) {
    tab.open = asked.isBeside = true;
    spot.scrollIntoView({ block: "center" });
    spot.closest("p, tr, h3").animate({ background: ["#cfa95e44", "#cfa95e00"] }, 1500);
  } else if (!tab && asked.isBeside) {
    spot.closest(".leaf").scrollBy(0, topOf(spot) - asked.top);
    asked = undefined;
  }
}

document.addEventListener("patched", keepPlace);
