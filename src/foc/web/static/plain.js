// Pages without a seat: a form goes off once, and a page that waits goes on by itself.

let isSent = false;
addEventListener("pageshow", () => (isSent = false));
document.addEventListener("submit", (event) => {
  if (isSent) event.preventDefault();
  isSent = true;
  setTimeout(() => (isSent = false), 10000); // the reader may have stopped the page from loading
});

// `data-while` is the status that means "nothing new". A laptop that does not answer is simply asked again.
const waiting = document.querySelector("[data-while]");

async function ask() {
  const status = await fetch(location.href, { redirect: "manual" }).then(
    (response) => response.status,
    () => 503,
  );
  if (status === Number(waiting.dataset.while) || status === 429 || status >= 500) setTimeout(ask, 1000);
  else location.reload();
}

if (waiting) setTimeout(ask, 1000);
