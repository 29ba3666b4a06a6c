// The words under a table: the sentences of each step, and the list of moves.

/**
 * Scrolls a list just enough to show an item, and leaves the page where it is.
 * @param {HTMLElement} item
 */
function scrollListTo(item) {
  const margin = 4;
  const list = /** @type {HTMLElement} */ (item.parentElement);
  const bottomInSight = item.offsetTop + item.offsetHeight + margin - list.clientHeight;
  list.scrollTop = Math.min(item.offsetTop - margin, Math.max(list.scrollTop, bottomInSight));
}

class Narration {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** One for each frame. */
    this.sentences = all(root, ".dv-steps > li");
    /** One for each step. */
    this.moves = all(root, ".dv-moves > a");
  }

  /**
   * @param {number} frame
   * @param {number} step
   * @param {number} limit Steps past it would give away an answer.
   */
  show(frame, step, limit) {
    const focusInList = this.moves.some((move) => move === document.activeElement);
    for (const [index, sentence] of this.sentences.entries()) {
      sentence.classList.toggle("dv-now", index === frame);
    }
    for (const [index, move] of this.moves.entries()) {
      move.setAttribute("aria-current", index === step ? "step" : "false");
      move.tabIndex = index === step ? 0 : -1;
      move.classList.toggle("dv-later", index > limit);
      this.sentences[index].classList.toggle("dv-later", index > limit);
    }
    scrollListTo(this.moves[step]);
    scrollListTo(this.sentences[frame]);
    if (focusInList) {
      this.moves[step].focus({ preventScroll: true });
    }
  }

  /** @param {number} frame */
  textOf(frame) {
    // biome-ignore lint/performance/useDomNodeTextContent: what is hidden from this seat must be left out.
    return this.sentences[frame].innerText;
  }

  /**
   * Has a screen reader say something.
   * @param {string} text
   */
  announce(text) {
    one(this.root, ".dv-said").textContent = text;
  }

  /**
   * Leaves only what a seat is told. The build has marked the words that are not for every seat.
   * @param {number | null} seat With none, everything is told in full.
   */
  tellAs(seat) {
    /** @param {string} seats */
    const names = (seats = "") => seats.split(" ").includes(String(seat));
    for (const words of all(this.root, "[data-not-for]")) {
      words.hidden = names(words.dataset.notFor);
    }
    for (const words of all(this.root, "[data-only-for]")) {
      words.hidden = !names(words.dataset.onlyFor);
    }
  }
}
