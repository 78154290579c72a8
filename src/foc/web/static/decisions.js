// A phone's decisions lie at the top of its page, which may be scrolled away. The page never jumps for what
// others do: a sign points the way.

const sign = document.getElementById("upward");
const cards = document.getElementById("decide");
const ids = () => [...cards.children].map((card) => card.id);

function point() {
  const edge = document.getElementById("top").getBoundingClientRect().bottom;
  sign.hidden = !cards.childElementCount || cards.firstElementChild.getBoundingClientRect().bottom > edge;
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

if (sign) {
  cards.tabIndex = -1;
  document.addEventListener("sending", ({ detail: afterwards }) => afterwards.push(watchForCard()));
  sign.addEventListener("click", turnToCards);
  addEventListener("scroll", point, { passive: true });
  document.addEventListener("patched", point);
}
