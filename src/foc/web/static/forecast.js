// Keeping what-ifs may take several commands, which the page lists. The first that is refused stops the rest.

import { send } from "./sending.js";

let keeping = false;

document.addEventListener("click", async ({ target }) => {
  const lines = target.closest("button[data-lines]")?.dataset.lines.split("\n");
  if (!lines || keeping) return;
  keeping = true;
  try {
    for (const line of lines) if ((await send(line)) !== "done") break;
  } finally {
    keeping = false;
  }
});
