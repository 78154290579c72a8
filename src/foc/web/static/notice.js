// One quiet place for answers, previews and refusals. It never interrupts typing or blocks the page.

const notice = document.getElementById("notice");
let timer, asker;

export const words = (key) => notice.dataset[key];
export const isShowing = (kind) => notice.classList.contains(kind);

export function dismiss() {
  clearTimeout(timer);
  if (notice.contains(document.activeElement)) asker?.focus();
  notice.replaceChildren();
  notice.className = "";
}

// A question holds the line as it was when it was asked, so it must not outlast a change to a form.
document.addEventListener("input", ({ target }) => {
  const isQuestion = notice.querySelector(".main") && !isShowing("passing") && !isShowing("unheard");
  if (isQuestion && !target.form?.hasAttribute("data-auto")) dismiss();
});

export function tell(kind, lines, choices = []) {
  clearTimeout(timer);
  const text = document.createElement("div");
  text.tabIndex = 0;
  if (kind === "preview") text.appendChild(document.createElement("h2")).textContent = words("would");
  for (const line of lines) text.appendChild(document.createElement("p")).textContent = line;
  const buttons = document.createElement("footer");
  for (const [label, act, look] of [...choices, [words(choices.length && kind !== "passing" ? "never" : "shut"), () => {}]]) {
    const button = buttons.appendChild(document.createElement("button"));
    button.textContent = label;
    if (look) button.className = look;
    button.addEventListener("click", () => (dismiss(), act()));
  }
  if (choices.length) buttons.firstChild.className ||= "main";
  notice.className = kind;
  notice.replaceChildren(text, buttons);
  // A question is the answer to the reader's own tap or key, so the next key can answer it.
  if (choices.length && kind !== "passing" && document.activeElement.matches("body, button")) {
    asker = document.activeElement;
    text.focus();
  }
  if (kind === "passing") timer = setTimeout(dismiss, 6000);
}
