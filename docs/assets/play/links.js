/* Keeps each "Play on from here" pointing at the step that its viewer shows. */
(() => {
  function point(viewer) {
    const link = viewer.querySelector("a.pl-on");
    if (!link) return;
    const url = new URL(link.href);
    url.searchParams.set("step", viewer.querySelector(".dv-bar input").value);
    link.href = url;
  }
  addEventListener("dv-step", ({ target }) => point(target));
})();
