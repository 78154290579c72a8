// One quiet place for answers, previews and refusals. It never takes the focus or blocks the page.

const notice = document.getElementById("notice");
let timer;

export const words = (key) => notice.dataset[key];

export function dismiss() {
  notice.replaceChildren();
  notice.className = "";
}

export function tell(kind, lines, choices = []) {
  clearTimeout(timer);
  const text = document.createElement("div");
  text.tabIndex = 0;
  for (const line of lines) text.appendChild(document.createElement("p")).textContent = line;
  const buttons = document.createElement("footer");
  for (const [label, act] of [...choices, [words(choices.length ? "never" : "shut"), () => {}]]) {
    const button = buttons.appendChild(document.createElement("button"));
    button.textContent = label;
    button.addEventListener("click", () => (dismiss(), act()));
  }
  if (choices.length) buttons.firstChild.className = "main";
  notice.className = kind;
  notice.replaceChildren(text, buttons);
  if (kind === "passing") timer = setTimeout(dismiss, 6000);
}
