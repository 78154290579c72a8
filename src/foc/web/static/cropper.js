// Choosing a picture's crop and tone. The laptop makes the proofs, and afterwards the picture, from the whole file.
import { lineOf } from "./lines.js";
import { dismiss, tell } from "./notice.js";
import { busy, request, upload } from "./busy.js";
import { send } from "./sending.js";

const SIDE = 1000; // a crop is in thousandths
const STEP = 0.02;
const ARROWS = { ArrowLeft: [-STEP, 0], ArrowRight: [STEP, 0], ArrowUp: [0, -STEP], ArrowDown: [0, STEP] };
const between = (least, value, most) => Math.max(least, Math.min(value, most));

export async function open(form, file) {
  const [line, opener] = [lineOf(form), document.activeElement];
  const pane = document.importNode(form.querySelector("[data-cropper]").content.firstElementChild, true);
  const address = `${document.body.dataset.base}/proof?name=${encodeURIComponent(file.name ?? "")}`;
  const proofs = await busy(() => request(address, file));
  if (!proofs.ok) return tell("refusal", [proofs.message]);

  const [image, kept, closer, whole] = ["img", ".kept", "[type=range]", "[type=checkbox]"].map((one) => pane.querySelector(one));
  const tone = () => pane.querySelector("[type=radio]:checked");
  const showTone = () => (image.src = `data:image/webp;base64,${proofs[tone().value]}`);
  showTone();
  await image.decode();

  // In shares of the picture. It begins as large as it can be, and high up, where a face is.
  const excess = image.naturalWidth / image.naturalHeight / Number(pane.dataset.ratio);
  const largest = [Math.min(1, 1 / excess), Math.min(1, excess)];
  let middle = [0.5, largest[1] / 2 + (1 - largest[1]) * (pane.matches(".for-portrait") ? 0.2 : 0.5)];
  let box;

  function draw(by = [0, 0]) {
    const size = largest.map((side) => side / closer.value);
    middle = middle.map((at, n) => between(size[n] / 2, at + by[n], 1 - size[n] / 2));
    box = [-1, 1].flatMap((way) => middle.map((at, n) => at + (way * size[n]) / 2));
    const [left, top, width, height] = [box[0], box[1], ...size].map((share) => `${share * 100}%`);
    Object.assign(kept.style, { left, top, width, height });
    kept.hidden = closer.disabled = whole.checked;
  }

  function close() {
    pane.remove();
    opener?.focus();
  }

  async function keep() {
    const sent = await upload(file);
    const edges = box.map((share) => Math.round(share * SIDE));
    const crop = whole.checked ? "" : ` --${whole.name} ${edges}`;
    const named = file.name ? ` --file "${file.name.replaceAll('"', '""')}"` : "";
    const how = { file: { ...sent, name: sent.name ?? "" }, tell: form.querySelector("[data-tell]")?.dataset.tell, done: close };
    send(`${line}${named}${crop} --${tone().name} ${tone().value}`, how);
  }

  let last;
  const proof = image.parentElement;
  proof.onpointerdown = (event) => {
    proof.setPointerCapture(event.pointerId);
    last = event;
  };
  proof.onpointermove = (event) => {
    if (event.pointerId !== last?.pointerId) return;
    draw([(event.clientX - last.clientX) / image.width, (event.clientY - last.clientY) / image.height]);
    last = event;
  };
  proof.onlostpointercapture = () => (last = undefined);
  pane.oninput = pane.onchange = (event) => {
    event.stopPropagation(); // it is no draft
    if (event.target.type === "radio") showTone();
    else draw();
  };
  pane.querySelector("[value=yes]").onclick = keep;
  pane.querySelector("[value=no]").onclick = close;
  pane.onkeydown = (event) => {
    event.stopPropagation(); // the page behind has keys of its own
    if (event.key === "Escape") close();
    else if (event.target === kept && event.key in ARROWS) draw(ARROWS[event.key]);
    else if (event.key === "Enter" && !event.target.matches("button")) keep();
    else return;
    event.preventDefault();
  };
  pane.querySelector("link").onload = () => (whole.checked ? tone() : kept).focus();

  draw();
  dismiss();
  document.getElementById("cropper")?.remove();
  document.body.append(pane);
}
