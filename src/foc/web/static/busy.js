// Slow work. It needs no open campaign, so the welcome can use it.
import { tell, words } from "./notice.js";

const { dataset } = document.body;

// The page shows that it waits, if this takes long enough to notice.
export async function busy(work) {
  dataset.busy = Number(dataset.busy ?? 0) + 1;
  const timer = setTimeout(() => (dataset.slow = ""), 400);
  try {
    return await work();
  } finally {
    dataset.busy -= 1;
    clearTimeout(timer);
    if (dataset.busy === "0") delete dataset.slow;
  }
}

// Resolves to the answer's fields and `ok`. If no answer comes, its `message` is `unheard`. With a body it is a POST.
export async function request(address, body, unheard = words("unheard")) {
  try {
    const response = await fetch(address, body === undefined ? {} : { method: "POST", body });
    return { ok: response.ok, ...(await response.json()) };
  } catch {
    return { ok: false, message: unheard };
  }
}

// What a form's `data-file` names. If it cannot be had, the reader is told so.
export async function fileFor(form) {
  const response = await busy(() => fetch(form.dataset.file).catch(() => null));
  return response?.ok ? response.blob() : tell("refusal", [words("unheard")]);
}

export function leaveFor(address) {
  dataset.link = "moving";
  location.assign(address);
}

export function upload(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: reader.result.split(",")[1] ?? "" });
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}
