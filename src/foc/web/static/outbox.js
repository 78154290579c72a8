// A field that saves itself has no button to press again, so what the laptop did not get is sent when it is back.
import { carriedOut, formKey, snapshot } from "./drafts.js";
import { mint, send } from "./sending.js";
import { stored } from "./storage.js";

const outbox = stored("outbox");
const whenSaved = new Map();
let isEmptying = false;
let retry;

// A later change to the same form takes the place of an earlier one.
export function save(form, line, how) {
  const key = formKey(form);
  if (outbox.all()[key]?.line !== line) outbox.set(key, { line, id: mint(), sent: snapshot(form) });
  whenSaved.set(key, how);
  empty();
}

async function empty() {
  if (isEmptying) return;
  isEmptying = true;
  for (let next; (next = Object.entries(outbox.all())[0]); ) {
    const [key, { line, id, sent }] = next;
    const outcome = await send(line, { ...whenSaved.get(key), id, quietly: true });
    if (outcome === "unheard") {
      clearTimeout(retry);
      retry = setTimeout(empty, 2000);
      break;
    }
    if (outcome === "done") carriedOut(sent);
    if (outbox.all()[key]?.id === id) outbox.delete(key);
  }
  isEmptying = false;
}

document.addEventListener("patched", empty);
