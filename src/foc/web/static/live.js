// Keeps the regions current. HTTP is enough for all of it; a WebSocket only spares the polling.
// The TV loads this and patch.js, so both must work in Chromium 79.
import { patch } from "./patch.js";

const { dataset } = document.body;
const [SECOND, HEARTBEAT, SILENCE] = [1000, 8000, 20000];
const waiting = []; // for the next fresh page
let shown = dataset.shown; // the digests of the regions in sight
let turn = 0; // rises with each look by HTTP; what the socket says of an earlier one is ignored
let isAsking = false;
let socket, opened, heard; // `heard` is unset until a socket has spoken: some open, and then carry nothing
let nextSocket = 0;
let backoff = SECOND;

const place = () => ({ page: dataset.page, language: document.documentElement.lang, query: location.search, shown, turn });

export const isPushed = () => Boolean(socket && heard);

function take(answer) {
  if (Object.keys(answer.regions).length) document.dispatchEvent(new Event("patching"));
  for (const [id, html] of Object.entries(answer.regions)) {
    const region = document.getElementById(id);
    if (region) patch(region, html);
  }
  shown = answer.shown;
  dataset.link = "live";
  for (const then of waiting.splice(0)) then();
  document.dispatchEvent(new Event("patched"));
}

// Resolves to whether the laptop answered.
export async function refresh(then) {
  if (then) waiting.push(then);
  const mine = ++turn;
  isAsking = true;
  const signal = AbortSignal.timeout && AbortSignal.timeout(SILENCE);
  const response = await fetch(`${dataset.base}/regions?${new URLSearchParams(place())}`, { signal }).catch(() => null);
  const answer = response && response.ok && (await response.json().catch(() => null));
  if (mine !== turn) return false;
  isAsking = false;
  if (!answer) return failed(response && response.status);
  take(answer);
  if (socket && socket.readyState === socket.OPEN) socket.send(JSON.stringify(place()));
  return true;
}

function failed(status) {
  hangUp();
  if (status === 401) dataset.base === "/screen" ? location.replace("/tv") : location.reload();
  else if (status === 404 && dataset.page) location.assign(`${dataset.base}/`);
  else dataset.link = document.getElementById("closed") ? "closed" : "lost"; // see pages/alerts.html
  return false;
}

function dial() {
  const address = `${location.origin.replace("http", "ws")}${dataset.base}/live?${new URLSearchParams(place())}`;
  const dialled = turn;
  [opened, heard, nextSocket, backoff] = [Date.now(), undefined, Date.now() + backoff, Math.min(backoff * 2, 30 * SECOND)];
  try {
    socket = new WebSocket(address);
  } catch {
    return; // this browser has none to offer
  }
  socket.onopen = () => turn !== dialled && !isAsking && socket.send(JSON.stringify(place()));
  socket.onclose = () => (hangUp(), poll());
  socket.onmessage = ({ data }) => {
    [heard, nextSocket, backoff] = [Date.now(), 0, SECOND];
    const answer = data !== "pong" && JSON.parse(data);
    if (answer.turn === turn) take(answer);
  };
}

function hangUp() {
  if (!socket) return;
  socket.onopen = socket.onclose = socket.onmessage = null;
  socket.close();
  socket = undefined;
}

// Only a laptop that answers is dialled: after each failed socket, Firefox waits longer before it tries another.
async function poll() {
  if (!isAsking && (await refresh()) && !socket && Date.now() >= nextSocket) dial();
}

// A sleeping phone's socket can be dead and still look open.
function startOver() {
  hangUp();
  [isAsking, nextSocket] = [false, 0];
  poll();
}

setInterval(() => {
  if (document.hidden) return;
  const quiet = Date.now() - (heard || opened);
  if (socket && quiet > SILENCE) hangUp();
  if (isPushed()) quiet > HEARTBEAT && socket.send("ping");
  else if (!socket || quiet >= SECOND) poll();
}, SECOND);
document.addEventListener("visibilitychange", () => document.hidden || startOver());
addEventListener("online", startOver);
addEventListener("offline", startOver); // the laptop itself needs no network, so this is only a reason to look
addEventListener("pageshow", ({ persisted }) => persisted && startOver());
dial();
