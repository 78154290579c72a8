// The address says what is open: the page's own query, a panel (`panel`, `panel.NAME`) and an explained `term`.
// A panel has a place in the history, so Back closes it. So has each part of the casebook that is turned to.
import { refresh } from "./live.js";
import { dismiss, isShowing } from "./notice.js";

const panel = document.getElementById("panel");
const current = () => new URLSearchParams(location.search);
const isOfPanel = (key) => key === "panel" || key.startsWith("panel.") || key === "term";
const withoutPanel = () => new URLSearchParams([...current()].filter(([key]) => !isOfPanel(key)));
let opener; // gets the focus back

export const isOpen = (key) => current().has(key);

// How many places in the history the open panel has.
const depth = () => history.state?.overPage ?? 0;

// What scrolls when the casebook is read: the panel, the Keeper's page, or the whole of a phone's.
const scroller = () => (isOpen("panel") ? panel : (document.querySelector(".keeper main") ?? document.scrollingElement));

// Back comes to the place in a list where it was left, which is there only once the list has been fetched.
function returnToPlace() {
  const { scrolled, ...rest } = history.state ?? {};
  if (scrolled === undefined) return returnFocus();
  scroller().scrollTop = scrolled;
  history.replaceState(rest, "");
}

function write(query, isStep) {
  if (isStep && query.has("panel") === isOpen("panel")) {
    history.replaceState({ ...history.state, scrolled: scroller().scrollTop }, "");
  }
  for (const [key, value] of [...query]) if (!value) query.delete(key);
  const address = `${query}` ? `?${query}` : location.pathname;
  if (query.has("panel") && (!isOpen("panel") || (isStep && depth()))) {
    history.scrollRestoration = "manual"; // or closing the panel would scroll the page back
    history.pushState({ overPage: depth() + 1 }, "", address);
  } else if (isStep && !isOpen("panel")) history.pushState(null, "", address);
  else history.replaceState(query.has("panel") ? history.state : null, "", address);
}

function show(then) {
  if (!isOpen("panel")) panel.hidden = true; // at once, whatever the connection is like
  document.body.dataset.link = "moving";
  refresh(() => {
    panel.hidden = false;
    then?.();
  });
}

const hasCasebook = () => document.body.matches(".player, [data-page=casebook]");
const asPanel = (query) => new URLSearchParams([["panel", "casebook"], ...[...query].map(([key, value]) => [`panel.${key}`, value])]);

// `manner` is that of render/links.py.
export function go(manner, search, from) {
  let given = new URLSearchParams(search);
  const turns = manner === "casebook";
  if (turns) [manner, given] = hasCasebook() ? ["page", given] : ["panel", asPanel(given)];
  if (from && isShowing("preview")) dismiss(); // the reader has turned to something else
  const query = { page: new URLSearchParams(), panel: withoutPanel(), amend: current() }[manner];
  for (const [key, value] of given) query.set(key, value);
  if (!from?.closest("#panel, #gloss")) opener = from;
  write(query, turns && `?${query}` !== location.search);
  show(() => {
    if (turns) scroller().scrollTop = 0;
    if (given.get("term")) document.querySelector("#gloss h2")?.focus({ preventScroll: true });
    else if (manner === "panel") (panel.querySelector("[autofocus]") ?? panel.querySelector("h2"))?.focus();
    else if (turns || from?.closest("nav")) {
      scrollTo(0, 0);
      (document.querySelector("main [autofocus]") ?? document.querySelector("main .folio h2[tabindex]"))?.focus({ preventScroll: turns });
    } else returnFocus();
  });
}

function returnFocus() {
  if (document.activeElement === document.body) opener?.focus({ preventScroll: true });
}

let isGoingBack = false;

export function closePanel() {
  if (!isOpen("panel") || isGoingBack) return;
  if (depth()) {
    isGoingBack = panel.hidden = true;
    document.body.dataset.link = "moving";
    history.go(-depth());
  } else {
    write(withoutPanel());
    show(returnFocus);
  }
}

addEventListener("pagehide", () => (history.scrollRestoration = "auto"));
addEventListener("popstate", () => {
  isGoingBack = false;
  show(returnToPlace);
});

document.addEventListener("patched", () => {
  if (isGoingBack) document.body.dataset.link = "moving";
  // A panel about something that has gone stays shut, even if an undo brings the thing back.
  if (!panel.childElementCount) closePanel();
  // A page that was asked for "the next new one" says which that turned out to be.
  const settled = document.querySelector("[data-address]")?.dataset.address;
  if (settled !== undefined && !isOpen("panel") && settled !== location.search) go("page", settled);
});
