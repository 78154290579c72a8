// Backups, restore and import. They are no commands: none reaches the log, and none is ever sent again unasked.

import { tell, words } from "./notice.js";
import { busy } from "./busy.js";

let working = false;

const ask = (path, body) => busy(() => carryOut(path, body));

async function carryOut(path, body) {
  if (working) return;
  working = true;
  try {
    const response = await fetch(path, { method: "POST", body });
    const answer = await response.json();
    if (response.ok) tell("passing", answer.told);
    else tell("refusal", [answer.message]);
  } catch {
    tell("refusal", [document.getElementById("safekeeping").dataset.unheard]);
  } finally {
    working = false;
  }
}

document.addEventListener("click", ({ target }) => {
  const { safekeeping, name, question } = target.closest("[data-safekeeping]")?.dataset ?? {};
  if (safekeeping === "backups") ask("backups");
  else if (safekeeping === "choose") document.getElementById("campaign-file").click();
  else if (safekeeping === "restore") tell("preview", [question], [[words("confirm"), () => ask("restore", JSON.stringify({ name }))]]);
});

document.addEventListener("change", async ({ target }) => {
  const file = target.id === "campaign-file" && target.files[0];
  if (!file) return;
  await ask(`import?${new URLSearchParams({ name: file.name })}`, file);
  target.value = "";
});
