// Importing a campaign on the welcome. A scenario is intake.js's.
import { tell } from "./notice.js";
import { busy, request } from "./busy.js";

async function adopt(file) {
  const address = `${location.pathname}/import?${new URLSearchParams({ name: file.name })}`;
  const answer = await busy(() => request(address, file, document.querySelector("[data-intake]").dataset.unsent));
  if (answer.go) location.assign(answer.go);
  else tell("refusal", [answer.message]);
}

// Both listen before intake.js does, which would take the file for a scenario.
document.getElementById("campaign-file").addEventListener("change", (event) => {
  event.stopPropagation();
  if (event.target.files.length) adopt(event.target.files[0]);
  event.target.value = "";
});

document.documentElement.addEventListener("drop", (event) => {
  const [file] = event.dataTransfer.files;
  if (!file?.name.endsWith(".foc")) return;
  event.preventDefault();
  event.stopPropagation();
  document.body.classList.remove("dropping");
  adopt(file);
});
