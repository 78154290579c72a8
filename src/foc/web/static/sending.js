// Sending commands so that each acts once, however often it is tapped or retried.

import { dismiss, isShowing, tell, words } from "./notice.js";
import { DOUBLE_TAP } from "./taps.js";

const { base } = document.body.dataset;
const TRIES = 8;
const inFlight = new Set();
let latest = {}; // the line last carried out, and when
let unanswered = {}; // the line that "Try again" would send, and its id

// A phone on a LAN is no secure context, so it has no crypto.randomUUID.
const mint = () => [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("");
const pause = (ms) => new Promise((done) => setTimeout(done, ms));

export async function post(path, body, tries = 1) {
  document.body.dataset.busy = Number(document.body.dataset.busy ?? 0) + 1;
  try {
    for (let attempt = 1; ; attempt++) {
      try {
        const response = await fetch(`${base}/${path}`, {
          method: "POST",
          headers: { "Content-Type": "application/json" },
          body: JSON.stringify(body),
          signal: AbortSignal.timeout?.(path === "do" ? 15000 : 120000),
        });
        return { ok: response.ok, ...(await response.json()) };
      } catch {
        if (attempt >= tries) return { ok: false, unheard: true, message: words("unheard") };
        await pause(attempt * 300);
      }
    }
  } finally {
    document.body.dataset.busy -= 1;
  }
}

// Resolves to whether it was carried out at once. `done` runs whenever it is, also after a preview or an override.
export async function send(line, how = {}) {
  const isEcho = !how.id && !how.typed && line === latest.line && performance.now() - latest.at < DOUBLE_TAP;
  if (inFlight.has(line) || isEcho) return false;
  const id = how.id ?? (line === unanswered.line && isShowing("unheard") ? unanswered.id : mint());
  inFlight.add(line);
  const isPreview = line.endsWith("--preview");
  const order = { id, line: how.preview && !isPreview ? `${line} --preview` : line, ask: !how.agreed };
  const answer = await post("do", { ...order, expect: how.expect, file: how.file }, TRIES);
  inFlight.delete(line);
  const asking = answer.preview && !/\s--preview\b/.test(line);
  latest = answer.ok && !asking ? { line, at: performance.now() } : {};
  if (answer.unheard) unanswered = { line, id };

  if (!answer.ok) refused(answer, line, { ...how, id: answer.unheard ? id : mint() });
  else if (asking) tell("preview", answer.told, [[words("confirm"), () => send(line, { ...how, preview: false, agreed: true, id: mint() })]]);
  else {
    if (answer.file) save(answer.file);
    if (answer.warning) tell("refusal", [answer.warning]);
    else if (how.tell && answer.told.length && !(how.typed && answer.entry)) tell(how.tell, answer.told);
    else dismiss();
    how.done?.();
  }
  return answer.ok && !asking;
}

function refused({ message, chapter, remedy, unheard }, line, how) {
  const lines = [chapter ? `${message} (${chapter})` : message];
  const again = (label, next) => [[words(label), () => send(next, how)]];
  if (unheard) tell("refusal unheard", lines, again("retry", line));
  else if (remedy === "--override") tell("refusal", lines, again("override", `${line} --override`));
  else if (remedy) tell("refusal", lines, again(remedy.startsWith("rewind") ? "rewind" : "also", remedy));
  else tell("refusal", lines);
}

function save({ name, base64 }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

export function upload(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: reader.result.split(",")[1] ?? "" });
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}
