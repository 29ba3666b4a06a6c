// Keeps each "Play on from here" pointing at the step that its viewer shows.

addEventListener("dv-step", ({ target }) => {
  const root = /** @type {HTMLElement} */ (target);
  const link = root.querySelector("a.pl-on");
  if (link instanceof HTMLAnchorElement) {
    const address = new URL(link.href);
    address.searchParams.set("step", String(window.DurakViewer(root).step));
    link.href = address.href;
  }
});
