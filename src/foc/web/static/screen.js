// Nobody can scroll a TV. Each `.fit` takes the largest type that it has room for, and at the least type leaves things out.

const main = document.querySelector("main");
const SIZES = ["grand", "roomy", "tight"];
const FADE = { duration: 450, easing: "ease-out" };
const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

// Gives whether it had room for everything.
function fit(box, sizes) {
  const isFull = () => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  const more = box.querySelector(".more") || document.createElement("p");
  const spares = [...box.querySelectorAll("[data-spare]")].reverse().sort((a, b) => a.dataset.spare - b.dataset.spare);
  for (const one of spares) one.hidden = false;
  more.hidden = true;
  for (const size of sizes) {
    box.dataset.size = size;
    if (!isFull()) return true;
  }
  const out = [];
  const count = () => {
    const missed = out.filter((one) => one.hidden && one.dataset.spare > 0).length; // 0 marks a mere detail
    more.textContent = (more.dataset.words || "").replace("#", missed);
    more.hidden = !missed;
  };
  for (const one of spares) {
    if (!isFull()) break;
    one.hidden = true;
    out.unshift(one);
    count();
  }
  // Something large may have gone last, and left room for smaller things that went before it.
  for (const one of out.filter((one) => one.dataset.spare > 0)) {
    one.hidden = false;
    count();
    one.hidden = isFull();
    count();
  }
  return false;
}

// From the last, since each takes its room from those before it. None is grand while another has to leave things out.
function fitAll() {
  const boxes = [...main.querySelectorAll(".fit")].reverse();
  const fitEach = (sizes) => boxes.map((box) => fit(box, sizes)).every(Boolean);
  if (matchMedia("(orientation: portrait)").matches) fitEach(SIZES.slice(-1));
  else fitEach(SIZES) || fitEach(SIZES.slice(1));
}

// A copy of what was in sight lies over the new, and fades away.
function fadeFromNow() {
  if (isStill()) return;
  const old = main.cloneNode(true);
  old.className = "fading";
  old.setAttribute("aria-hidden", "true");
  main.after(old);
  old.animate({ opacity: [1, 0] }, { ...FADE, fill: "forwards" });
  setTimeout(() => old.remove(), FADE.duration);
}

let isChanging = false;
document.addEventListener("patching", () => ((isChanging = true), fadeFromNow()));
document.addEventListener("patched", () => isChanging && ((isChanging = false), fitAll()));
// WebKit draws whatever fades inside an SVG in the corner of the screen.
main.addEventListener("load", ({ target }) => isStill() || target.closest("svg") || target.animate({ opacity: [0, 1] }, FADE), true);
addEventListener("resize", fitAll);
fitAll();
