/* What every page does: the theme switch, the menus, printing, and links under file://. */
(() => {
  const one = (selector) => document.querySelector(selector), all = (selector) => [...document.querySelectorAll(selector)];

  /* The theme follows the system's until the reader chooses the other one. */
  const system = matchMedia("(prefers-color-scheme: dark)"), themeSwitch = one(".bar__theme");
  const isDark = () => document.body.dataset.mdColorScheme == "slate";
  function setTheme(dark) {
    const scheme = document.body.dataset.mdColorScheme = dark ? "slate" : "default";
    themeSwitch.setAttribute("aria-pressed", dark);
    try {
      if (dark == system.matches) localStorage.removeItem("durak-theme");
      else localStorage.setItem("durak-theme", scheme);
    } catch { /* With storage off, the choice lasts for this page. */ }
  }
  let chosen = isDark() != system.matches;
  themeSwitch.setAttribute("aria-pressed", isDark());
  themeSwitch.onclick = () => { setTheme(!isDark()); chosen = isDark() != system.matches; };
  system.onchange = () => { if (!chosen) setTheme(system.matches); };

  /* The menu gets out of the way once the reader has left it. */
  const menu = one(".menu"), closeMenu = () => { if (menu.hidePopover && menu.matches(":popover-open")) menu.hidePopover(); };
  menu.addEventListener("click", ({ target }) => target.closest("a") && closeMenu());
  addEventListener("focusin", ({ target }) => target.closest?.(".menu, .bar__menu") || closeMenu());
  // A resize observer reports after layout, so reading sizes in it costs nothing.
  new ResizeObserver(() => {
    const current = menu.querySelector("[aria-current]");
    if (current?.offsetTop > menu.clientHeight - 60) menu.scrollTop = current.offsetTop - menu.clientHeight / 2;
  }).observe(menu);

  /* The contents mark the last heading that has reached the upper third of the window. */
  const entries = new Map(all(".contents a").map((link) => [document.getElementById(link.getAttribute("href").slice(1)), link]));
  const passed = new Set(), reading = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) passed[isIntersecting ? "add" : "delete"](target);
    const current = [...entries.keys()].filter((heading) => passed.has(heading)).pop();
    entries.forEach((link, heading) => link.classList.toggle("contents__here", heading == current));
  }, { rootMargin: "1000000px 0px -67% 0px" });
  entries.forEach((_, heading) => heading && reading.observe(heading));

  /* Whatever scrolls sideways can be scrolled by keyboard. */
  const wide = new ResizeObserver((boxes) => {
    for (const { target } of boxes) {
      if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
      else target.removeAttribute("tabindex");
    }
  });
  all(".md-typeset__scrollwrap, .md-typeset pre > code").forEach((box) => wide.observe(box));

  /* A link to something folded unfolds it. */
  const unfold = () => {
    const fold = one(":target")?.closest("details:not([open], .folded-example)");
    if (!fold) return;
    fold.open = true;
    one(":target").scrollIntoView();
  };
  for (const type of ["hashchange", "load"]) addEventListener(type, unfold);

  /* On paper, nothing is folded. */
  let folded = [];
  addEventListener("beforeprint", () => (folded = all(".md-content details:not([open])")).forEach((box) => { box.open = true; }));
  addEventListener("afterprint", () => folded.forEach((box) => { box.open = false; }));

  /* With no server to turn a folder into its index.html, the links name the file. */
  if (location.protocol == "file:") {
    const nameFiles = () => {
      for (const link of all("a[href]:not([href^='#'])")) {
        const url = new URL(link.getAttribute("href"), location);
        if (url.protocol != "file:" || !url.pathname.endsWith("/")) continue;
        url.pathname += "index.html";
        link.setAttribute("href", url);
      }
    };
    nameFiles();
    new MutationObserver(nameFiles).observe(document.body, { childList: true, subtree: true, attributeFilter: ["href"] });
  }
})();
