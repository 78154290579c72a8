// Copying a link. A page on a LAN is no secure context, so it has no navigator.clipboard.
import { tell } from "./notice.js";

document.addEventListener("click", ({ target }) => {
  const { copy, copied } = target.closest("[data-copy]")?.dataset ?? {};
  if (!copy) return;
  getSelection().selectAllChildren(document.getElementById(copy));
  if (document.execCommand("copy")) tell("passing", [copied]); // or else it stays selected, to be copied by hand
});
