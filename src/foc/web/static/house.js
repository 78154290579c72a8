// Backups, restore and import. They are no commands: none reaches the log, and none is ever sent again unasked.

import { tell, words } from "./notice.js";
import { busy, request } from "./busy.js";

let working = false;

async function ask(path, body = "") {
  if (working) return;
  working = true;
  const { ok, told, message } = await busy(() => request(path, body, document.getElementById("safekeeping").dataset.unheard));
  working = false;
  if (ok) tell("passing", told);
  else tell("refusal", [message]);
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
