// Sends a scenario that is dropped or chosen, and goes to its page. See pages/scenario/dropping.html.
import { tell } from "./notice.js";
import { busy, leaveFor, request, upload } from "./busy.js";

const { dataset } = document.body;
const intake = () => document.querySelector("[data-intake]")?.dataset;
const isHidden = (path) => path.split("/").some((part) => part.startsWith("."));

async function take(way, name, size, body) {
  const { most, tooLarge, unsent } = intake();
  if (size > Number(most)) return tell("refusal", [tooLarge]);
  const base = dataset.intakeBase ?? dataset.base; // on the welcome, a scenario begins a campaign of its own
  if (dataset.reading) tell("waiting", [dataset.reading]); // there it is read before the answer comes
  const address = `${base}/scenario/${way}?${new URLSearchParams({ file: name })}`;
  const unread = () => ({ message: unsent }); // a file of the folder could not be read
  const answer = await busy(async () => request(address, await body(), unsent)).catch(unread);
  if (answer.go) leaveFor(`${dataset.base}/${answer.go}`);
  else tell("refusal", [answer.message]);
}

const takeFile = (file) => take("file", file.name, file.size, () => file);

// `files` are pairs of a path within the folder and a file. They go in base64, which is a third longer.
function takeFolder(name, files) {
  const wanted = new RegExp(intake().wanted, "i"); // a vault may also hold whole books, music and films
  const shown = files.filter(([path]) => !isHidden(path) && wanted.test(path));
  const packed = async () => JSON.stringify(await Promise.all(shown.map(async ([path, file]) => ({ ...(await upload(file)), name: path }))));
  return take("folder", name, shown.reduce((sum, [, file]) => sum + (file.size * 4) / 3, 0), packed);
}

async function filesIn(folder, path = "") {
  const [reader, files] = [folder.createReader(), []];
  for (let entries; (entries = await new Promise((...ends) => reader.readEntries(...ends))).length; ) {
    for (const entry of entries.filter(({ name }) => !isHidden(name))) {
      if (entry.isDirectory) files.push(...(await filesIn(entry, `${path}${entry.name}/`)));
      else files.push([path + entry.name, await new Promise((...ends) => entry.file(...ends))]);
    }
  }
  return files;
}

document.addEventListener("change", ({ target }) => {
  if (!target.matches(".chooser > input") || !target.files.length) return;
  const files = [...target.files];
  const [folder] = files[0].webkitRelativePath.split("/");
  if (folder) takeFolder(folder, files.map((file) => [file.webkitRelativePath.slice(folder.length + 1), file]));
  else takeFile(files[0]);
  target.value = ""; // so that it can be mended and chosen again
});

document.addEventListener("click", ({ target }) => target.closest("[data-sample]") && take("sample", "", 0, () => ""));

// A form's own file field keeps what is dropped on it.
const isOurs = (event) => intake() && event.dataTransfer.types.includes("Files") && !event.target.closest?.("[type=file], #panel");

document.addEventListener("dragover", (event) => {
  document.body.classList.toggle("dropping", Boolean(isOurs(event)));
  if (isOurs(event)) event.preventDefault();
});
document.addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || document.body.classList.remove("dropping"));
document.addEventListener("drop", async (event) => {
  document.body.classList.remove("dropping");
  if (!isOurs(event)) return;
  event.preventDefault();
  const [files, entry] = [[...event.dataTransfer.files], event.dataTransfer.items[0]?.webkitGetAsEntry()];
  const whole = files.find(({ name }) => /\.(pdf|docx|zip)$/i.test(name));
  if (entry?.isDirectory) takeFolder(entry.name, await filesIn(entry));
  else if (whole || files.length === 1) takeFile(whole ?? files[0]);
  else takeFolder(files[0].name, files.map((file) => [file.name, file]));
});
