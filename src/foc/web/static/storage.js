// What outlasts a reload on this device, for this seat of this campaign.

const { base, campaign } = document.body.dataset;

export function stored(name) {
  const key = `${campaign} ${base} ${name}`;
  let latest = {}; // serves if the browser keeps nothing

  function all() {
    try {
      return (latest = JSON.parse(localStorage.getItem(key)) ?? latest);
    } catch {
      return latest;
    }
  }

  function change(edit) {
    edit(all());
    try {
      localStorage.setItem(key, JSON.stringify(latest));
    } catch {}
  }

  return {
    all,
    set: (id, value) => change((kept) => (kept[id] = value)),
    delete: (id) => id in all() && change((kept) => delete kept[id]),
  };
}
