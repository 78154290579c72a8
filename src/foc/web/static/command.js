// The Keeper's command line: completion from the server, and history on the arrow keys.

const input = document.getElementById("line");
const list = document.getElementById("completions");
const typed = [];
let offers = [];
let chosen = -1;
let place = 0;

function show(found) {
  offers = found.slice(0, 8);
  chosen = -1;
  list.replaceChildren(
    ...offers.map(({ text, note }, n) => {
      const item = Object.assign(document.createElement("li"), { id: `completion-${n}`, role: "option" });
      item.append(text, Object.assign(document.createElement("small"), { textContent: note ?? "" }));
      item.addEventListener("mousedown", (event) => (event.preventDefault(), accept(n)));
      return item;
    }),
  );
  list.hidden = !offers.length;
  input.setAttribute("aria-expanded", String(!list.hidden));
  input.removeAttribute("aria-activedescendant");
}

function choose(n) {
  chosen = (n + offers.length) % offers.length;
  [...list.children].forEach((item, at) => item.setAttribute("aria-selected", String(at === chosen)));
  input.setAttribute("aria-activedescendant", `completion-${chosen}`);
}

function accept(n) {
  input.value = `${[...input.value].slice(0, offers[n].start).join("")}${offers[n].text} `;
  suggest();
}

async function suggest() {
  const line = input.value;
  if (!line.trim()) return show([]);
  const address = `${document.body.dataset.base}/complete?${new URLSearchParams({ line })}`;
  const response = await fetch(address).catch(() => null);
  const found = response?.ok ? (await response.json()).completions : [];
  if (input.value === line && document.activeElement === input) show(found);
}

let timer;
input.addEventListener("input", () => (clearTimeout(timer), (timer = setTimeout(suggest, 80))));
input.addEventListener("blur", () => show([]));
input.form.addEventListener("submit", () => {
  clearTimeout(timer);
  place = typed.push(input.value);
  show([]);
});
input.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const accepts = (event.key === "Tab" && !event.shiftKey) || (event.key === "Enter" && chosen >= 0);
  if (offers.length && accepts) accept(Math.max(chosen, 0));
  else if (step && offers.length) choose(chosen < 0 && step < 0 ? -1 : chosen + step);
  else if (step) input.value = typed[(place = Math.min(Math.max(place + step, 0), typed.length))] ?? "";
  else return event.key === "Escape" && show([]);
  event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("input, textarea, select")) return;
  event.preventDefault();
  input.focus();
});
