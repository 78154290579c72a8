// Brings a region up to date with new HTML, leaving alone whatever the reader is doing in it:
// focus, caret, drafts, open menus and scroll positions all live on elements that are kept.

const FIELDS = "input, textarea, select";
const CONTROLS = `${FIELDS}, details, summary, button, a`;

const attribute = (node, name) => (node instanceof Element ? node.getAttribute(name) : null);
export const isDraft = (field) => field.hasAttribute("data-draft"); // see drafts.js
export const isTicked = (field) => field.type === "radio" || field.type === "checkbox";

export function patch(region, html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  const drafts = [...region.querySelectorAll(FIELDS)]
    .filter(isDraft)
    .map((field) => [field, field.value, field.checked]);
  patchChildren(region, fresh.content, pairWhatIsInUse(region, fresh.content));
  for (const [field, value, checked] of drafts) {
    if (isTicked(field)) field.checked = checked;
    else if (field.options && [...field.options].some((option) => option.value === value)) field.value = value;
  }
}

// A control in use is looked for by what it means, wherever it has moved. It is kept, with all that holds it.
function pairWhatIsInUse(region, fresh) {
  const twins = new Map();
  const inUse = (control) => isDraft(control) || control.open || control === document.activeElement;
  for (const control of [...region.querySelectorAll(CONTROLS)].filter(inUse)) {
    const sought = meaning(control, region);
    const namesakes = (root) => [...root.querySelectorAll(control.localName)].filter((one) => meaning(one, root) === sought);
    const olds = pathTo(control, region);
    const news = pathTo(namesakes(fresh)[namesakes(region).indexOf(control)], fresh);
    if (news.length === olds.length && news.every((node, depth) => isAlike(olds[depth], node))) {
      news.forEach((node, depth) => twins.set(node, olds[depth]));
    }
  }
  return twins;
}

function pathTo(node, root) {
  return node && node !== root ? [...pathTo(node.parentNode, root), node] : [];
}

function meaning(control, root) {
  const words = control.matches(FIELDS) || attribute(control, "id") ? "" : (control.querySelector("summary") || control).textContent;
  return JSON.stringify([pathTo(control, root).map(kind), words]);
}

// One element can be patched into another of its kind.
function kind(node) {
  const marks = { FORM: ["data-do"], INPUT: ["name", "type"], SELECT: ["name"], TEXTAREA: ["name"] }[node.nodeName] || [];
  return [node.nodeName, ...["id", ...marks].map((name) => attribute(node, name)), isTicked(node) && node.value].join(" ");
}

const isAlike = (old, node) => kind(old) === kind(node);

function patchChildren(old, fresh, twins) {
  const wanted = [...fresh.childNodes];
  const spare = new Set(old.childNodes);
  const paired = wanted.map((node) => spare.delete(twins.get(node)) && twins.get(node));
  const byKind = new Map();
  for (const node of spare) byKind.set(kind(node), [...(byKind.get(kind(node)) || []), node]);

  const children = wanted.map((node, n) => {
    const twin = paired[n] || (byKind.get(kind(node)) || []).shift();
    if (twin) patchNode(twin, node, twins);
    spare.delete(twin);
    return twin || node;
  });
  for (const node of spare) node.remove();

  let cursor = old.firstChild;
  for (const child of children) {
    // Moving an element would blur it, so the others move round the one with the focus.
    if (child === cursor || child.contains(document.activeElement)) cursor = child.nextSibling;
    else old.insertBefore(child, cursor);
  }
}

function patchNode(old, node, twins) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    return;
  }
  if (old.isEqualNode(node) && !old.matches(FIELDS) && !old.querySelector(FIELDS)) return; // a field's value is not compared
  const isReaders = (name) => name === "data-draft" || (name === "open" && old.nodeName === "DETAILS");
  for (const { name } of [...old.attributes]) if (!node.hasAttribute(name) && !isReaders(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) if (old.getAttribute(name) !== value && !isReaders(name)) old.setAttribute(name, value);

  const { value, checked } = node;
  patchChildren(old, node, twins);
  if (!old.matches(FIELDS) || isDraft(old) || old.type === "file") return;
  if (isTicked(old)) old.checked = checked;
  else if (old.value !== value) old.value = value;
}
