// Drawing a box on a page of the book. A finished box goes into the address, and the server does the rest.
import { go } from "./address.js";
import { refresh } from "./live.js";
import { dismiss, tell } from "./notice.js";
import { busy, request } from "./busy.js";

const [SIDE, LEAST, STEP] = [1000, 10, 10]; // thousandths of the page, as in rules/boxes.py
const [SLIP, GRIP] = [6, 18]; // pixels: how far a tap may move, and how near a corner is on it
const MARGIN = 40; // pixels above a heading
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const byId = (id) => document.getElementById(id);
const between = (least, value, most) => Math.round(Math.min(Math.max(value, least), most));
let drag; // where the pointer went down, the corner that stays, and the box as it was
let settling;

function pointAt(x, y) {
  const { left, top, width, height } = byId("cutter").getBoundingClientRect();
  return [(x - left) / width, (y - top) / height].map((share) => between(0, share * SIDE, SIDE));
}

function drawn() {
  const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => Number(byId("box").getAttribute(name)));
  return [x, y, x + width, y + height];
}

function draw([left, top, right, bottom]) {
  const outline = { x: left, y: top, width: right - left, height: bottom - top };
  for (const [name, value] of Object.entries(outline)) byId("box").setAttribute(name, value);
}

const choose = (box) => go("amend", { "panel.box": box.join() }, byId("box"));

// To take hold of a corner is to draw the box again from the opposite one.
function anchorFor({ clientX: x, clientY: y }) {
  const [left, top, right, bottom] = drawn();
  const [[west, north], [east, south]] = [pointAt(x - GRIP, y - GRIP), pointAt(x + GRIP, y + GRIP)];
  const across = (from, to, one, other) => (from <= other && other <= to ? one : from <= one && one <= to ? other : undefined);
  const opposite = [across(west, east, left, right), across(north, south, top, bottom)];
  return right > left && !opposite.includes(undefined) ? opposite : pointAt(x, y);
}

document.addEventListener("pointerdown", (event) => {
  const isOnPage = event.target.closest("#cutter") && event.isPrimary && event.button === 0;
  drag = isOnPage ? { x: event.clientX, y: event.clientY, anchor: anchorFor(event), before: drawn() } : undefined;
});

document.addEventListener("pointermove", ({ clientX: x, clientY: y, pointerId }) => {
  const cutter = byId("cutter");
  if (!drag || !cutter || (!drag.moved && Math.hypot(x - drag.x, y - drag.y) < SLIP)) return;
  drag.moved = true;
  cutter.setPointerCapture(pointerId); // so a drag that began on a picture is no tap on it
  const lectern = cutter.closest(".lectern");
  const { left, top, right, bottom } = lectern.getBoundingClientRect();
  lectern.scrollBy(x - between(left, x, right), y - between(top, y, bottom));
  const [[x0, y0], [x1, y1]] = [drag.anchor, pointAt(x, y)];
  draw([Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1)]);
});

function letGo({ type }) {
  if (drag?.moved && byId("box")) {
    const [left, top, right, bottom] = drawn();
    if (type === "pointerup" && Math.min(right - left, bottom - top) >= LEAST) choose(drawn());
    else draw(drag.before);
  }
  drag = undefined;
}

document.addEventListener("pointerup", letGo);
document.addEventListener("pointercancel", letGo);
document.addEventListener("dragstart", (event) => drag && event.preventDefault());

// In the middle of what is in sight, for those who do not drag.
function placeBox() {
  const { x, y, width, height } = byId("cutter").closest(".lectern").getBoundingClientRect();
  choose([...pointAt(x + width * 0.35, y + height * 0.3), ...pointAt(x + width * 0.65, y + height * 0.7)]);
}

function turnToBox() {
  byId("box")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  byId("box")?.focus({ preventScroll: true });
}

document.addEventListener("click", ({ target }) => {
  if (target.id === "new-box") placeBox();
  if (target.closest("#new-box, .cutting .finds a")) document.addEventListener("patched", turnToBox, { once: true });
});

// A scene's page opens at its heading, and after that stays where the reader puts it.
let openedAt;

function turnToHeading() {
  const heading = byId("scene-heading");
  const lectern = heading?.closest(".lectern");
  if (!lectern?.clientHeight || lectern === openedAt) return;
  openedAt = lectern;
  lectern.scrollBy(0, heading.getBoundingClientRect().top - lectern.getBoundingClientRect().top - MARGIN);
}

document.addEventListener("patched", () => requestAnimationFrame(turnToHeading)); // once the panel shows

function nudged([left, top, right, bottom], [x, y], resizes) {
  if (resizes) return [left, top, between(left + LEAST, right + x * STEP, SIDE), between(top + LEAST, bottom + y * STEP, SIDE)];
  const [across, down] = [between(-left, x * STEP, SIDE - right), between(-top, y * STEP, SIDE - bottom)];
  return [left + across, top + down, right + across, bottom + down];
}

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (!ARROWS[key] || event.altKey || event.metaKey || !target.closest(".book")) return;
  if (target.id === "box") {
    event.preventDefault();
    const box = nudged(drawn(), ARROWS[key], event.shiftKey);
    draw(box);
    clearTimeout(settling);
    settling = setTimeout(() => target.isConnected && choose(box), 250);
  } else if (!target.matches("input, select, .near") && byId(`turn-${key}`)) {
    byId(`turn-${key}`).click();
    document.addEventListener("patched", () => document.querySelector(".lectern")?.focus(), { once: true });
  }
});

async function sendBook(file, { book, anyway }, isAnotherEdition = false) {
  const query = new URLSearchParams({ source: book, ...(isAnotherEdition && { edition: "yes" }) });
  const { ok, rule, message } = await busy(() => request(`${document.body.dataset.base}/book?${query}`, file));
  if (ok) return dismiss(), refresh();
  tell("refusal", [message], rule === "another-file" ? [[anyway, () => sendBook(file, { book, anyway }, true)]] : []);
}

document.addEventListener("change", ({ target }) => {
  if (!target.dataset.book || !target.files.length) return;
  sendBook(target.files[0], target.dataset);
  target.value = ""; // so that it can be chosen again
});
