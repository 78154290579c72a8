// The offer at a game session's end goes once this phone has taken it up or turned it down.

import { tell } from "./notice.js";
import { stored } from "./storage.js";

const answered = stored("take home");
const offer = () => document.getElementById("take-home");

function hideIfAnswered() {
  if (offer()) offer().hidden = answered.all().session === offer().dataset.session;
}

document.addEventListener("click", ({ target }) => {
  const link = target.closest("[data-wait]");
  if (link) tell("passing", [link.dataset.wait]);
  if (offer() && (link || target.closest("#take-home button"))) answered.set("session", offer().dataset.session);
  hideIfAnswered();
});
document.addEventListener("patched", hideIfAnswered);
hideIfAnswered();
