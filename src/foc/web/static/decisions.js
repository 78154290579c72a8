// A phone's decisions lie at the top of its page, which may be scrolled away. The page never jumps for what
// others do: a sign points the way.

const sign = document.getElementById("upward");
const cards = document.getElementById("decide");
const ids = () => [...cards.children].map((card) => card.id);

// The margin is the top bar, which covers what scrolls under it.
const sight = new IntersectionObserver((seen) => (sign.hidden = seen.at(-1).isIntersecting), { rootMargin: "-60px 0px 0px" });

function watchFirstCard() {
  sight.disconnect();
  if (cards.firstElementChild) sight.observe(cards.firstElementChild);
  else sign.hidden = true;
}

function turnToCards() {
  cards.focus({ preventScroll: true });
  scrollTo(0, 0);
}

// Gives what to call once the reader's own command is done. It turns to a card that the command has brought.
function watchForCard() {
  const before = ids();
  const turn = () => {
    const isNew = ids().some((id) => !before.includes(id));
    if (isNew && !document.activeElement.matches("main :is([type=text], textarea)")) turnToCards();
    return isNew;
  };
  return () => {
    if (turn()) return;
    document.addEventListener("patched", turn, { once: true }); // the answer has outrun the push
    setTimeout(() => document.removeEventListener("patched", turn), 1000);
  };
}

document.addEventListener("sending", ({ detail: afterwards }) => afterwards.push(watchForCard()));
document.addEventListener("patched", watchFirstCard);
sign.addEventListener("click", turnToCards);
watchFirstCard();
