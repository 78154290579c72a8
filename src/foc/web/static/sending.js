// Sending commands so that each acts once, however often it is tapped or retried.
import { busy } from "./busy.js";
import { isPushed, refresh } from "./live.js";
import { dismiss, isShowing, tell, words } from "./notice.js";
import { DOUBLE_TAP } from "./taps.js";

const { dataset } = document.body;
const TRIES = 8;
const FORGOTTEN = 5 * 60 * 1000; // milliseconds after which nobody knows what "Try again" would do
const inFlight = new Set();
let latest = {}; // the line last carried out, and when
let unanswered = {}; // the line that "Try again" would send, its id, and when it was tapped

// A phone on a LAN is no secure context, so it has no crypto.randomUUID.
export const mint = () => [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("");
const pause = (ms) => new Promise((done) => setTimeout(done, ms));

export function post(path, body, tries = 1) {
  return busy(async () => {
    for (let attempt = 1; ; attempt++) {
      try {
        const response = await fetch(`${dataset.base}/${path}`, {
          method: "POST",
          headers: { "Content-Type": "application/json" },
          body: JSON.stringify(body),
          signal: AbortSignal.timeout?.(path === "do" && !body.file ? 15000 : 120000),
        });
        const answer = { ok: response.ok, status: response.status, ...(await response.json()) };
        if (!isPushed()) await refresh();
        return answer;
      } catch {
        if (attempt >= tries) return { ok: false, unheard: true, message: words("unheard") };
        await pause(attempt * 300);
      }
    }
  });
}

// Resolves to "done", "asked", "refused", "unheard" or "repeated".
// `how.done` runs whenever the line is carried out, also after a question or an override.
export async function send(line, given = {}) {
  // What is confirmed or tried again later is still meant for the scene that was in sight at the tap.
  const how = { scene: document.querySelector("[data-scene]")?.dataset.scene, ...given };
  const isEcho = !how.id && !how.typed && line === latest.line && performance.now() - latest.at < DOUBLE_TAP;
  if (inFlight.has(line) || isEcho) return "repeated";
  const id = how.id ?? (line === unanswered.line && isShowing("unheard") ? unanswered.id : mint());
  const isPreview = /\s--preview\b/.test(line);
  const order = { id, line: how.preview && !isPreview ? `${line} --preview` : line, ask: !how.agreed };
  inFlight.add(line);
  const answer = await post("do", { ...order, expect: how.expect, scene: how.scene, file: how.file }, how.quietly ? 1 : TRIES);
  inFlight.delete(line);
  latest = {};
  if (answer.unheard || (how.quietly && (answer.status === 429 || answer.rule === "busy"))) {
    unanswered = { line, id, at: Date.now() };
    if (!how.quietly) tell("refusal unheard", [answer.message], [[words("retry"), () => send(line, { ...how, id })]]);
    return "unheard";
  }
  if (!answer.ok) {
    refused(answer, line, { ...how, id: mint() });
    return "refused";
  }
  if (answer.preview && !isPreview) {
    tell("preview", answer.told, [[words("confirm"), () => send(line, { ...how, preview: false, agreed: true, id: mint() })]]);
    return "asked";
  }
  latest = { line, at: performance.now() };
  if (answer.file) download(answer.file);
  if (answer.warning) tell("refusal", [answer.warning]);
  else if (how.tell && answer.told.length && !(how.typed && answer.entry)) tell(how.tell, answer.told);
  else if (!how.quietly) dismiss();
  how.done?.();
  return "done";
}

document.addEventListener("patched", () => isShowing("unheard") && Date.now() - unanswered.at > FORGOTTEN && dismiss());

// One who tapped is told what is wrong, and not what to type instead.
function refused({ message, untyped, chapter, remedy }, line, how) {
  const said = how.typed ? message : (untyped ?? message);
  const lines = [chapter ? `${said} (${chapter})` : said];
  const again = (label, next) => [[words(label), () => send(next, { ...how, quietly: false })]];
  if (remedy === "--override") tell("refusal", lines, again("override", `${line} --override`));
  else if (remedy) tell("refusal", lines, again(remedy.startsWith("rewind") ? "rewind" : "also", remedy));
  else tell("refusal", lines);
}

function download({ name, base64 }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
