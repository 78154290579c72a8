// What a page has open is read, unless the phone is asleep. The server names it in `data-read`, while it is unread.
// "View as" runs no script, and so reads nothing.
import { post } from "./sending.js";

const underWay = new Set();

function tell() {
  if (document.hidden) return;
  for (const { dataset } of document.querySelectorAll("[data-read]")) {
    const target = dataset.read;
    if (underWay.has(target)) continue;
    underWay.add(target);
    post("table", { action: "read", target }).then(() => underWay.delete(target));
  }
}

document.addEventListener("patched", tell);
tell();
