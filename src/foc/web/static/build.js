// Narrows a panel's suggestions to those that hold what has been typed, in their text or their other names.

const panel = document.getElementById("panel");
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function narrow() {
  const words = plain(panel.querySelector("[data-finder]")?.value ?? "").split(/[\s/]+/);
  for (const one of panel.querySelectorAll("[data-finds]")) {
    const hidden = !words.every((word) => plain(`${one.textContent} ${one.dataset.finds}`).includes(word));
    if (one.hidden !== hidden) one.hidden = hidden;
  }
}

panel.addEventListener("input", narrow);
panel.addEventListener("reset", () => setTimeout(narrow));

// A phone's Enter also puts its keyboard away, so it must not add half a word that was only a search.
panel.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("[data-finder]")) return;
  const showing = [...panel.querySelectorAll("[formnovalidate]:enabled")].filter((button) => button.offsetParent);
  if (!showing.length) return;
  event.preventDefault();
  const meant = showing.find((button) => plain(button.textContent) === plain(event.target.value.trim()));
  if (meant) meant.click();
  else showing[0].focus();
});

// Anyone's change at the table redraws the panel, with every suggestion showing.
let places;
new MutationObserver(() => {
  narrow();
  const before = places;
  places = panel.querySelector(".places")?.textContent;
  if (places !== before) panel.scrollTop = 0; // to the place just filled, and any discipline that it needs
}).observe(panel, { subtree: true, childList: true, characterData: true, attributeFilter: ["hidden"] });

// A new aspect gets a line of its own once it is saved, so the line that it was typed in is blank again.
new MutationObserver((changes) => {
  for (const { target } of changes) if (target.matches(".unwritten :not([data-draft])")) target.value = "";
}).observe(document.getElementById("main"), { subtree: true, attributeFilter: ["data-draft"] });
