/* "Your move": turns picked cards into one of the buttons that the build prepared. */
(() => {
  const all = (node, selector) => [...node.querySelectorAll(selector)];
  const held = (root, { dataset: { hand } }) => all(root, `[data-at=hand${hand}],[data-at=up${hand}]`);

  /* Shows the moves that the picked cards make, and returns those that they are part of. */
  function offer(root, panel) {
    const picked = all(panel, "[aria-pressed=true]").map((chip) => chip.value), offers = all(panel, "[data-cards]");
    for (const node of held(root, panel)) node.dataset.pick = picked.includes(node.dataset.card);
    for (const node of offers) node.hidden = node.dataset.cards != picked.join(" ");
    const fits = offers.filter((node) => picked.every((card) => node.dataset.cards.includes(card)));
    for (const node of all(panel, "i")) node.textContent = fits[0] ? "" : node.dataset.none;
    return picked[0] ? fits : [];
  }

  function show(root) {
    const inside = root.querySelector(".dv-ask :focus");
    for (const node of all(root, "[data-pick]")) delete node.dataset.pick;
    for (const node of all(root, "[value][aria-pressed]")) node.ariaPressed = false;
    for (const node of all(root, "[data-cards]")) node.hidden = !!node.dataset.cards;
    for (const panel of all(root, "[data-panel]")) {
      if (!panel.classList.toggle("dv-now", panel.dataset.panel == root.dataset.panel)) continue;
      offer(root, panel);
      const said = root.querySelector(".dv-said");
      if (said.textContent && panel.dataset.hand) said.append(" " + panel.querySelector("p").textContent);
      if (inside && (inside.hidden || !panel.contains(inside))) panel.focus({ preventScroll: true });
    }
  }
  addEventListener("dv-step", ({ target }) => show(target));
  all(document, ".dv[data-step]").forEach(show);

  addEventListener("click", ({ target }) => {
    const root = target.closest?.(".dv"), panel = root?.querySelector("[data-hand].dv-now");
    if (!panel) return;
    const card = target.closest("[data-pick]")?.dataset.card;
    let button = card ? panel.querySelector(`[value="${card}"]`) : target.closest(".dv-ask button");
    if (button?.value) {
      button.ariaPressed = button.ariaPressed != "true";
      const [only, other] = offer(root, panel);
      button = !other && !only?.hidden && only;
    }
    const { go, cards } = button?.dataset || {};
    if (!go) return;
    for (const tag of all(root, `[id$="-${go}"]>.dv-right`)) tag.hidden = cards == null;
    window.DurakViewer(root).go(+go);
  });
})();
