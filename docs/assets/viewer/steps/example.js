// An example's frames, and which of them the reader may go to. Nothing here touches the page.

class Example {
  /** The furthest step that the reader has been let through to. Questions before it are closed. */
  reached = 0;

  /**
   * @param {Frame[]} frames
   * @param {number} last The last step. The frames past it are what comes of wrong answers.
   */
  constructor(frames, last) {
    this.frames = frames;
    this.last = last;
    /** @type {View[]} */
    this.views = [];
    for (const [index, { view }] of frames.entries()) {
      const before = this.views[this.parentOf(index)];
      this.views.push({ ...before, ...view, cards: { ...before?.cards, ...view.cards } });
    }
  }

  /**
   * The frame whose position this one follows; -1 for the first.
   * @param {number} index
   */
  parentOf(index) {
    return this.frames[index].parent ?? index - 1;
  }

  /**
   * The step at which the reader stands. For a wrong answer it is that of its question.
   * @param {number} index
   */
  stepOf(index) {
    return this.frames[index].stop ?? index;
  }

  /** @param {number} index */
  depthOf(index) {
    return this.frames[index]?.depth ?? 0;
  }

  /** @param {number} index */
  after(index) {
    return this.frames[index].next ?? (index === this.last ? index : index + 1);
  }

  /** @param {number} index */
  before(index) {
    return this.frames[index].back ?? index - 1;
  }

  /**
   * Whether there is more to see after a frame, before a question or the end of a wrong answer's line.
   * @param {number} index
   */
  goesOn(index) {
    return index > this.last ? this.after(index) > index : index < this.limit;
  }

  /** The reader gets no further than the first question that is still open. */
  get limit() {
    const open = this.frames.findIndex(
      ({ panel }, index) => index >= this.reached && typeof panel === "number",
    );
    return open < 0 ? this.last : Math.min(open, this.last);
  }

  /**
   * Whether going on from one frame to the next leaves a side line.
   * @param {number} from
   * @param {number} to
   */
  leavesSideLine(from, to) {
    return to === from + 1 && to <= this.last && this.depthOf(from) > this.depthOf(this.parentOf(to));
  }
}
