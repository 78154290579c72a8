// Brings a region up to date with new HTML, leaving alone whatever the reader is doing in it:
// focus, caret, drafts, open menus and scroll positions all live on elements that are kept.

const isField = (node) => node.matches("input, textarea, select");

export function patch(region, html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  patchChildren(region, fresh.content);
}

function patchChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  const ids = new Set(wanted.map((node) => node.id).filter(Boolean));
  for (const node of [...old.childNodes]) if (node.id && !ids.has(node.id)) node.remove();

  let cursor = old.firstChild;
  for (const node of wanted) {
    const twin = findTwin(cursor, node);
    if (!twin) {
      old.insertBefore(node, cursor);
      continue;
    }
    // Moving an element would blur it, so what stands before it makes way instead.
    while (cursor !== twin) {
      const passed = cursor;
      cursor = cursor.nextSibling;
      if (passed.id) old.append(passed);
      else passed.remove();
    }
    patchNode(twin, node);
    cursor = twin.nextSibling;
  }
  while (cursor) {
    const spare = cursor;
    cursor = cursor.nextSibling;
    spare.remove();
  }
}

function findTwin(from, node) {
  for (let old = from; old; old = old.nextSibling) {
    if (node.id ? old.id === node.id : !old.id && isAlike(old, node)) return old;
    // Plain content is cheap to make anew; only what may hold a draft is worth looking further for.
    if (!node.id && !(node.matches?.("form, details, label") || node.querySelector?.("form, details"))) break;
    if (!node.id && old.id) break;
  }
  return null;
}

function isAlike(old, node) {
  if (old.nodeName !== node.nodeName) return false;
  if (old.nodeName === "FORM") return old.dataset.do === node.dataset.do;
  return old.name === node.name && old.type === node.type;
}

function patchNode(old, node) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    return;
  }
  const drafting = isField(old) && (old === document.activeElement || old.draft);
  const draft = drafting && { value: old.value, checked: old.checked };
  for (const { name } of [...old.attributes]) {
    if (!node.hasAttribute(name) && !(name === "open" && old.nodeName === "DETAILS")) old.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) !== value && !(name === "open" && old.nodeName === "DETAILS")) old.setAttribute(name, value);
  }
  const told = isField(old) && { value: node.value, checked: node.checked };
  patchChildren(old, node);
  const keep = old.draft ? draft : told;
  if (keep && old.type !== "file") {
    if (old.value !== keep.value) old.value = keep.value;
    if ("checked" in old && !(old.type === "radio" && isChosenByHand(old))) old.checked = keep.checked;
  }
}

function isChosenByHand(radio) {
  return [...(radio.form?.elements ?? [])].some((other) => other.name === radio.name && other.draft);
}

// A field that has been touched is a draft until its form is sent.
document.addEventListener("input", ({ target }) => (target.draft = true));

export function forgetDrafts(form) {
  for (const field of form.elements) field.draft = false;
}
