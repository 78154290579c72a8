// The faces of real dice. One pad serves every form that rolls.
import { sendForm } from "./forms.js";

const pad = document.getElementById("faces");
let asker;

export function closeFaces() {
  if (pad.hidden) return false;
  pad.hidden = true;
  asker.focus();
  return true;
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-faces]");
  if (button) {
    event.preventDefault();
    asker = button;
    pad.reset();
    pad.querySelectorAll("fieldset").forEach((die, n) => (die.hidden = die.disabled = n >= Number(button.dataset.faces)));
    pad.hidden = false;
    pad.querySelector(":checked").focus();
  } else if (event.target.closest("#faces .close")) closeFaces();
});

pad.addEventListener("submit", (event) => {
  event.preventDefault();
  closeFaces();
  asker.value = [...new FormData(pad).values()].join("");
  if (asker.form) sendForm(asker.form, asker);
});

document.addEventListener("patched", () => asker && !asker.isConnected && closeFaces());
