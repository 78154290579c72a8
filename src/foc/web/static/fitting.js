// Nobody can scroll a TV, so each of its columns takes the largest type in which all of it shows.

const SIZES = [1.4, 1.3, 1.2, 1.1, 1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52];

function fit() {
  for (const column of document.querySelectorAll(".screen .boards > *")) {
    for (const size of SIZES) {
      column.style.fontSize = `${size}em`;
      if (column.offsetHeight <= column.parentNode.clientHeight) break;
    }
  }
}

document.addEventListener("patched", fit);
document.addEventListener("load", fit, { capture: true }); // a handout's picture
addEventListener("resize", fit);
