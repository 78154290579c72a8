// Buttons and forms spell lines of the command language. The server reads them, and knows all the rules.
//
//   <button data-do="fate @id +1">      a whole line
//   <form data-do="aspect add">         fields named --like-this are added as options; empty ones are left out
//     <button name="--dice" value="2">  the button that was pressed adds its own
//     <button data-do="take $words">    or brings its own line, with the field named "words" in it,
//             data-with="dice">         and these fields as options, perhaps data-without one
//     <button data-faces="--dice">      or spells this option from the fields face-1, face-2…
//     <select name="line">              a field of this name is the whole line
//     <fieldset data-if-none="…">       with no tick in it, this is said and no line is sent

const quote = (text) => `"${text.replaceAll('"', '""')}"`;

// A list that is left out of a line takes the verb's default, which may be everyone.
export function emptyListIn(form) {
  return [...form.querySelectorAll("[data-if-none]")].find((list) => !list.querySelector(":checked"));
}

export function lineOf(form, button) {
  const data = new FormData(form);
  if (data.has("line")) return data.get("line");
  const options = [...data].filter(([name]) => name.startsWith("--") && name !== button?.dataset.without);
  for (const name of button?.dataset.with?.split(" ") ?? []) options.push(...data.getAll(name).map((value) => [`--${name}`, value]));
  if (button?.name.startsWith("--")) options.push([button.name, button.value || "on"]);
  const faces = [...data].filter(([name]) => name.startsWith("face-")).map(([, face]) => face);
  if (button?.dataset.faces) options.push([button.dataset.faces, faces.join("")]);

  const flags = new Set([...form.querySelectorAll("[type=checkbox]:not([value]), button:not([value])")].map((f) => f.name));
  const words = options
    .filter(([, value]) => typeof value === "string" && value.trim())
    .map(([name, value]) => (flags.has(name) ? name : `${name} ${quote(value)}`));
  const start = (button?.dataset.do ?? form.dataset.do).replace(/"(?:""|[^"])*"|\$(\w+)/g, (whole, name) =>
    name ? quote(data.get(name) ?? "") : whole,
  );
  return [start, ...words].join(" ");
}
