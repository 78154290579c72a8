// A form's line is its `data-do` with each field as an option. The server reads it, and knows all the rules.
//
//   an empty field          is left out, unless it has data-blank: then it clears what it stands for
//   the button pressed      adds its own name and value, in place of any field of that name
//   or has its own data-do  which takes only the fields that it names, as in `--text $words`
//   a field named "line"    is the whole line

const quote = (text) => `"${text.replaceAll('"', '""')}"`;
const isFlag = (field) => field.matches("[type=checkbox], button") && !field.hasAttribute("value");
const option = (name, field, value) => (isFlag(field) ? `--${name}` : `--${name} ${quote(value)}`);

// A list that is left out of a line takes the verb's default, which may be everyone.
export function emptyListIn(form) {
  return [...form.querySelectorAll("[data-if-none]")].find((list) => !list.querySelector(":checked"));
}

export function lineOf(form, button) {
  const data = new FormData(form);
  if (data.has("line")) return data.get("line");
  const fields = [...form.querySelectorAll(":is(input, textarea, select)[name]")];

  function options(name, from = name) {
    const field = fields.find((one) => one.name === from);
    const values = data.getAll(from).map((value) => value.name ?? value); // a file goes by its name
    const given = values.filter((value) => value.trim());
    if (!given.length && field?.hasAttribute("data-blank")) given.push("");
    return given.map((value) => option(name, field, value));
  }

  if (button?.dataset.do) {
    const filled = (whole, name, from) => (name ? options(name, from).join(" ") : whole);
    return button.dataset.do.replace(/"(?:""|[^"])*"|--([\w-]+) \$([\w-]+)/g, filled).trim();
  }
  const names = new Set(fields.map((field) => field.name).filter((name) => name !== button?.name));
  const own = button?.name ? [option(button.name, button, button.value)] : [];
  return [form.dataset.do, ...[...names].flatMap((name) => options(name)), ...own].join(" ");
}
