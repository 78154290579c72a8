// Lays a plan's rooms on its picture, and fits their names and people into them. It must work in Chromium 79.

const NARROWEST = 4; // em: where a plan can be scrolled, no room is drawn narrower
const FACES = [3.6, 2.9, 2.3, 1.9, 1.5]; // em: the sizes at which a face is tried with its name; the last, in a corridor
const LOW = 5; // em: in a corridor that is lower, names stand beside and not above or below
const GAP = 0.14; // of a face, as in plan.css
const BESIDE = 0.7; // how much of the TV's table is left for a plan, across or down

const em = (element) => parseFloat(getComputedStyle(element).fontSize);
const placeOf = (room) => room.dataset.place.split(",").map(Number);
const spills = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;

function sizeOf(plan) {
  const picture = plan.querySelector("img");
  return [picture.getAttribute("width") || picture.naturalWidth, picture.getAttribute("height") || picture.naturalHeight].map(Number);
}

function fitName(room) {
  const name = room.querySelector(".room-name");
  const isTooWide = () => name.offsetWidth > room.clientWidth;
  room.classList.remove("sideways");
  room.classList.toggle("low", room.clientHeight < LOW * em(room) && room.clientWidth > 2.5 * room.clientHeight);
  if (isTooWide() && room.clientHeight > room.clientWidth) room.classList.add("sideways");
  // One that would lie over its neighbours waits until somebody is there.
  const excess = Math.max(name.offsetWidth - room.clientWidth, name.offsetHeight - room.clientHeight);
  room.classList.toggle("mute", excess > em(room) && !room.querySelector(".token"));
}

// With their names while there is room for those, and then in the rows that leave the faces largest.
function fitPeople(tokens) {
  const count = tokens.childElementCount;
  const size = (pixels) => tokens.style.setProperty("--token", `${Math.floor(pixels)}px`);
  const unit = em(tokens);
  tokens.classList.remove("nameless");
  const named = tokens.closest(".miniature") ? [] : tokens.closest(".low") ? FACES : FACES.slice(0, -1);
  if (named.some((face) => (size(face * unit), !spills(tokens)))) return;
  tokens.classList.add("nameless");
  const inColumns = (columns) => Math.min(tokens.clientWidth / columns, tokens.clientHeight / Math.ceil(count / columns));
  const largest = Math.max(...Array.from({ length: count }, (_, n) => inColumns(n + 1))) / (1 + GAP);
  size(Math.max(Math.min(largest - 0.5, FACES[1] * unit), 0.7 * unit));
}

function lay(plan) {
  const [width, height] = sizeOf(plan);
  if (!width || !plan.clientWidth) return;
  const style = getComputedStyle(plan);
  const rooms = [...plan.querySelectorAll(".room")];
  let scale = Math.min(plan.clientWidth / width, (parseFloat(style.maxHeight) || plan.clientHeight) / height);
  if (style.overflowX === "auto") {
    const breadths = rooms.map(placeOf).map(([left, top, right, bottom]) => Math.max((right - left) * width, (bottom - top) * height));
    scale = Math.max(scale, Math.min((NARROWEST * em(plan)) / Math.min(...breadths), 3 * scale));
  }
  Object.assign(plan.firstElementChild.style, { width: `${Math.floor(width * scale)}px`, height: `${Math.floor(height * scale)}px` });
  for (const room of rooms) {
    const [left, top, right, bottom] = placeOf(room).map((share) => share * 100);
    Object.assign(room.style, { left: `${left}%`, top: `${top}%`, width: `${right - left}%`, height: `${bottom - top}%` });
  }
  rooms.forEach(fitName);
  for (const tokens of plan.querySelectorAll(".tokens")) if (tokens.childElementCount) fitPeople(tokens);
}

// What else lies on the TV's table goes beside the plan or below it, whichever leaves the plan larger.
function shareTheTable(table) {
  const plan = table.querySelector(".plan");
  const [width, height] = plan ? sizeOf(plan) : [];
  const scale = (across, down) => Math.min((across * table.clientWidth) / width, (down * table.clientHeight) / height);
  table.dataset.rest = !plan ? "" : scale(BESIDE, 1) > scale(1, BESIDE) ? "beside" : "below";
}

const watcher = new ResizeObserver((changes) => requestAnimationFrame(() => changes.forEach(({ target }) => target.isConnected && lay(target))));

// A patch takes away what was laid out, so a plan that still has its size is as it was.
function layAll() {
  document.querySelectorAll("main:not(.fading) .tabletop").forEach(shareTheTable);
  for (const plan of document.querySelectorAll(".plan")) {
    if (plan.firstElementChild.style.width) continue;
    lay(plan);
    watcher.observe(plan);
  }
}

document.addEventListener("patched", layAll);
document.addEventListener("load", layAll, true);
addEventListener("resize", layAll);
layAll();
