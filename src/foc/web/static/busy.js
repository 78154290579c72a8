// Slow work. It needs no open campaign, so the welcome can use it.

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

export function upload(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: reader.result.split(",")[1] ?? "" });
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}
