/* Steps through the frames of each `.dv` element. DurakViewer(element) starts one, once, and returns
   {go(index), at, views, table}; those that are on the page at load start by themselves as they come near.
   Frames past `last` are the outcomes of wrong answers; each step is announced by a `dv-step` event. */
(() => {
  const started = new WeakMap();

  function start(root) {
    const one = (selector) => root.querySelector(selector), button = (name) => one(`:not(.dv-ask)>[data-do=${name}]`);
    const setup = JSON.parse(one("script").textContent), { frames, words } = setup, last = +one("input").max;
    const table = window.DurakTable(one(".dv-table"), setup);
    const steps = [...one(".dv-steps").children], moves = [...one(".dv-moves").children];
    one("template").replaceWith(one("template").content);
    const scrubber = one("input"), chooser = one("select"), views = [];
    // A frame holds only what differs from its parent, which is the frame before unless it says otherwise.
    frames.forEach((frame, i) => {
      const before = views[frame.parent ??= i - 1];
      views.push({ ...before, ...frame.view, hands: Object.assign([], before?.hands, frame.view.hands) });
    });
    let at = 0, reach = 0, timer, rewinding;
    // The reader gets no further than the first question still open.
    const end = () => frames.findIndex((frame, i) => i == last || i >= reach && frame.panel >= 0);

    function draw(index) {
      const { parent, depth, refused, showing } = frames[index];
      root.classList.toggle("dv-aside", !!depth);
      table.draw(views[index], { before: views[parent], as: chooser.value ? +chooser.value : null, refused, showing, ribbon: depth && words.side });
    }

    function reveal(item) {
      const list = item.parentNode, top = item.offsetTop;
      list.scrollTop = Math.min(top - 4, Math.max(list.scrollTop, top + item.offsetHeight + 4 - list.clientHeight));
    }

    function go(index, quietly) {
      const limit = end();
      if (index <= last) index = Math.max(0, Math.min(limit, index));
      const { parent, stop = index } = frames[index], inList = moves.includes(document.activeElement);
      clearTimeout(rewinding);
      // On leaving a side line its cards go back first, so that the next move is seen from where it is made.
      if (index == at + 1 && index <= last && (frames[at].depth || 0) > (frames[parent].depth || 0) && !matchMedia("(prefers-reduced-motion:reduce)").matches) {
        draw(parent);
        rewinding = setTimeout(draw, 550, index);
      } else draw(index);
      steps.forEach((step, i) => step.classList.toggle("dv-now", i == index));
      moves.forEach((move, i) => {
        move.setAttribute("aria-current", i == stop && "step");
        move.tabIndex = i == stop ? 0 : -1;
        for (const item of [move, steps[i]]) item.classList.toggle("dv-later", i > limit);
      });
      root.classList.toggle("dv-open", limit < last);
      root.dataset.step = at = index;
      scrubber.value = stop;
      scrubber.style.setProperty("--done", `${stop / last * 100 || 0}%`);
      one(".dv-count").textContent = `${stop}/${last}`;
      one(".dv-link").href = "#" + steps[stop].id;
      for (const name of ["first", "back"]) button(name).setAttribute("aria-disabled", !at);
      for (const name of ["next", "last"]) button(name).setAttribute("aria-disabled", at == limit);
      reveal(moves[stop]);
      reveal(steps[at]);
      if (inList) moves[stop].focus({ preventScroll: true });
      if (!quietly) one(".dv-said").textContent = steps[at].innerText;
      root.dataset.panel = frames[at].panel ?? "on";
      root.dispatchEvent(new Event("dv-step", { bubbles: true }));
    }

    const ahead = () => frames[at].next ?? (at == last ? at : at + 1);

    function play(on) {
      clearTimeout(timer);
      // Each step stays for as long as its text takes to read.
      timer = on && setTimeout(() => { go(ahead()); play(at < end()); }, at ? 900 + 25 * steps[at].innerText.length : 700);
      root.classList.toggle("dv-playing", on);
      button("play").setAttribute("aria-label", button("play").title = on ? words.pause : words.play);
    }

    const jump = (index) => { play(false); go(index); };
    const actions = {
      first: () => jump(reach = 0),
      back: () => jump(frames[at].back ?? at - 1),
      next: () => jump(ahead()),
      last: () => jump(last),
      play() {
        if (!timer && at == last) go(0);
        play(!timer);
      },
      text() {
        button("text").setAttribute("aria-pressed", root.classList.toggle("dv-text"));
        reveal(steps[at]);
      },
    };
    root.addEventListener("click", (event) => {
      const { target } = event, link = target.closest("a"), step = steps.indexOf(target.closest("li"));
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      if (link?.matches(".dv-moves a, .dv-link")) {
        // Material would follow the link and scroll the page.
        event.preventDefault();
        event.stopPropagation();
        if (moves.includes(link)) return jump(moves.indexOf(link));
        history.replaceState(history.state, "", link.href);
        navigator.clipboard?.writeText(link.href).then(() => link.dataset.said = one(".dv-said").textContent = words.copied, () => {});
      } else if (!link && step >= 0 && step != at) jump(step);
      else actions[target.dataset.do]?.();
    });
    root.addEventListener("keydown", (event) => {
      const action = { ArrowLeft: "back", ArrowUp: "back", ArrowRight: "next", ArrowDown: "next", Home: "first", End: "last" }[event.key];
      // The seat chooser keeps its keys, and the scrubber its own sense of up and down.
      if (!action || event.target == chooser || event.target == scrubber || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      actions[action]();
    });
    one(".dv-link").onanimationend = ({ target }) => delete target.dataset.said;
    scrubber.oninput = () => jump(+scrubber.value);
    chooser.onchange = () => {
      for (const text of root.querySelectorAll("[data-seat],[data-unless]")) {
        const { seat, unless } = text.dataset;
        text.hidden = ["", seat ?? unless].includes(chooser.value) == !seat;
      }
      draw(at);
    };
    function open(index) {
      if (!frames[index]) index = Math.max(0, Math.min(last, index));
      if (index <= last) reach = Math.max(reach, index);
      jump(index);
    }
    // Known as started before its first step, which may move the focus and so ask for it again.
    started.set(root, { go: open, views, table, get at() { return at; } });
    go(0, true);
    return started.get(root);
  }

  const viewer = window.DurakViewer = (root) => started.get(root) || start(root);

  function follow(hash) {
    let id = hash.slice(1);
    try { id = decodeURIComponent(id); } catch { /* A stray % is part of the id. */ }
    const step = document.getElementById(id);
    if (!step?.matches(".dv-steps>li")) return;
    const root = step.closest(".dv");
    viewer(root).go([...step.parentNode.children].indexOf(step));
    // The browser scrolls to the sentence; the reader wants the table above it too.
    requestAnimationFrame(() => {
      root.querySelector(".dv-stage").focus({ preventScroll: true });
      root.scrollIntoView();
    });
  }

  const near = new IntersectionObserver((entries) => entries.forEach((entry) => entry.isIntersecting && viewer(entry.target)), { rootMargin: "400px" });
  document.querySelectorAll(".dv").forEach((root) => near.observe(root));
  for (const type of ["focusin", "click"]) addEventListener(type, ({ target }) => {
    const root = target.closest?.(".dv");
    if (root) viewer(root);
  }, true);
  // A link to the address already shown fires no hashchange.
  addEventListener("click", ({ target }) => target.closest?.("a")?.href == location.href && follow(location.hash));
  for (const type of ["hashchange", "load"]) addEventListener(type, () => follow(location.hash));
})();
