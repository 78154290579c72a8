// The connection that keeps the regions current, through sleep, lost networks and restarts.

import { patch } from "./patch.js";

const { base, page } = document.body.dataset;
const HEARTBEAT = 8000;
const NO_SEAT = 4401;
const NO_PAGE = 4404;
let socket, retry, heard, onFresh;
let delay = 250;

export function connect(whenFresh) {
  clearTimeout(retry);
  onFresh = whenFresh ?? onFresh;
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
  const address = new URL(`${base}/live${location.search}`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  address.searchParams.set("page", page);
  address.searchParams.set("language", document.documentElement.lang);
  heard = Date.now();
  socket = new WebSocket(address);
  socket.onmessage = receive;
  socket.onclose = ({ code }) => {
    if (code === NO_SEAT) return base === "/screen" ? location.replace("/tv") : location.reload();
    if (code === NO_PAGE && page) return location.assign(`${base}/`);
    document.body.dataset.link = "lost";
    retry = setTimeout(connect, (delay = Math.min(delay * 1.5, 3000)));
  };
}

function receive({ data }) {
  heard = Date.now();
  delay = 250;
  if (data === "pong") return;
  for (const [id, html] of Object.entries(JSON.parse(data).regions)) {
    const region = document.getElementById(id);
    if (region) patch(region, html);
  }
  document.body.dataset.link = "live";
  const waiting = onFresh;
  onFresh = null;
  waiting?.();
  document.dispatchEvent(new Event("patched"));
}

// A sleeping phone's socket can be dead and still look open.
function check() {
  if (document.hidden) return;
  if (Date.now() - heard > 2.5 * HEARTBEAT) {
    document.body.dataset.link = "lost";
    connect();
  } else if (socket.readyState === WebSocket.OPEN) socket.send("ping");
}

setInterval(check, HEARTBEAT);
document.addEventListener("visibilitychange", () => document.hidden || connect());
addEventListener("online", () => connect());
// The laptop itself needs no network, so "offline" is only a reason to look.
addEventListener("offline", () => ((document.body.dataset.link = "lost"), connect()));
addEventListener("pageshow", ({ persisted }) => persisted && connect());
addEventListener("popstate", () => connect());
