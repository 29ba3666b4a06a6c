/* The search dialog. The matcher and the index of the page's language load when it is first opened. */
(() => {
  const dialog = document.querySelector("dialog.search"), words = dialog.dataset;
  const [input, status, list] = ["input", "[role=status]", "ol"].map((selector) => dialog.querySelector(selector));
  const root = new URL(words.root, location);
  const here = location.pathname.slice(root.pathname.length).replace(/index\.html$/, "");
  const SHOWN = 40, EXCERPT = 170;
  let loading;

  const element = (tag, properties, ...children) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };
  const script = (path) => new Promise((onload, onerror) => document.head.append(element("script", { src: new URL(path, root), onload, onerror })));

  function load() {
    return loading ??= Promise.all([script("assets/search/match.js"), script(`search/${document.documentElement.lang}.js`)])
      .then(() => window.DurakMatch(window.DurakIndex), () => { loading = null; });
  }

  // Words are at the odd places.
  const pieces = (text) => text.split(/([\p{L}\p{N}'’\u0301]+)/u);
  const highlight = (text, marked) => pieces(text).map((piece, i) => i % 2 && marked(piece) ? element("mark", {}, piece) : piece);

  function excerpt(text, marked) {
    const parts = pieces(text), first = parts.findIndex((piece, i) => i % 2 && marked(piece));
    const rest = first > 20 ? "…" + parts.slice(first - 10).join("") : text;
    return rest.length > EXCERPT ? rest.slice(0, EXCERPT).replace(/\s+\S*$/, "") + "…" : rest;
  }

  async function show() {
    status.textContent = words.loading;
    const find = await load();
    if (!find) return void (status.textContent = words.failed);
    const { results, marked } = find(input.value, here);
    list.replaceChildren(...results.slice(0, SHOWN).map(({ page, anchor, title, text, others }) => {
      const place = [anchor && page.title, others && words.others.replace("{}", others)].filter(Boolean).join(" · ");
      return element("li", {}, element("a", { href: new URL(page.url + (anchor && "#" + anchor), root) },
        element("b", {}, ...highlight(title || page.title, marked)), " ",
        element("small", {}, place), " ",
        element("span", {}, ...highlight(excerpt(text, marked), marked))));
    }));
    list.scrollTop = 0;
    status.textContent = results.length ? words.found.replace("{}", results.length) : input.value.trim() && words.none;
  }

  function open() {
    dialog.showModal();
    input.select();
    show();
  }

  document.querySelector(".bar__search").onclick = open;
  addEventListener("keydown", (event) => {
    if (event.key != "/" || event.ctrlKey || event.metaKey || dialog.open) return;
    if (event.target.isContentEditable || event.target.matches("input, textarea, select")) return;
    event.preventDefault();
    open();
  });
  input.oninput = show;
  dialog.onclick = ({ target }) => { if (target == dialog || target.closest("a")) dialog.close(); };
  dialog.onkeydown = (event) => {
    if (event.isComposing) return;
    const stops = [input, ...list.querySelectorAll("a")], step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops[stops.indexOf(event.target) + step]?.focus();
    else if (event.key == "Escape") dialog.close(); // A search field would only empty itself.
    else if (event.key == "Enter" && event.target == input) show().then(() => list.querySelector("a")?.click());
    else return;
    event.preventDefault();
  };
})();
