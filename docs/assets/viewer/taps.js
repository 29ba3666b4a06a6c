// No control acts on a tap that was aimed at its predecessor. When a tap replaces, moves or renames its control, the
// second half of a double tap would land on whatever is there now; it is dropped. Tapping one control again and
// again, and the keyboard, are left alone.

/** Nobody reads a new control and taps it sooner than this. */
const DOUBLE_TAP_MS = 450;
/** How far the finger may stray between the two halves. */
const DOUBLE_TAP_PX = 30;

/** @typedef {{x: number, y: number, time: number, control: Element, meaning: string}} Tap */

/** @param {EventTarget | null} target */
function controlOf(target) {
  return target instanceof Element ? target.closest("a, button, summary, label, [data-pick]") : null;
}

/** @param {Element} control */
function meaningOf(control) {
  return [control.textContent, control.ariaLabel, control.ariaExpanded].join();
}

/**
 * @param {MouseEvent} event
 * @param {Tap} tap
 */
function repeatsTap(event, tap) {
  const soon = performance.now() - tap.time < DOUBLE_TAP_MS;
  return soon && Math.hypot(event.clientX - tap.x, event.clientY - tap.y) < DOUBLE_TAP_PX;
}

/** @param {Tap} tap */
function isStillThere({ x, y, control, meaning }) {
  return controlOf(document.elementFromPoint(x, y)) === control && meaningOf(control) === meaning;
}

/** @param {string} selector The parts of the page whose controls may give way to others. */
function guardTaps(selector) {
  /** @type {Tap | null} */
  let last = null;

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (event.detail === 0) {
      return; // A key or a script.
    }
    const { clientX: x, clientY: y } = event;
    const time = performance.now();
    if (last && repeatsTap(event, last) && !isStillThere(last)) {
      last.time = time;
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    const control = controlOf(event.target);
    last = control?.closest(selector) ? { x, y, time, control, meaning: meaningOf(control) } : null;
  }

  addEventListener("click", onClick, { capture: true });
}
