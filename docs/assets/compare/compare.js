// The filter of the table of games, two games side by side, and "Which game is this?".
// Every fact comes from the engine, in the JSON that stands inside each block.
(() => {
  const make = (tag, properties, ...children) => {
    const node = Object.assign(document.createElement(tag), properties);
    node.append(...children);
    return node;
  };
  const link = (game, anchor = "", text = game.name) => make("a", { href: game.url + anchor }, text);
  const commas = (nodes) => nodes.flatMap((node, index) => (index ? [", ", node] : [node]));

  function filter(root) {
    const select = root.querySelector("select");
    const rows = [...root.querySelectorAll("tbody tr")];
    select.onchange = () => {
      for (const row of rows) row.hidden = select.value && !row.dataset.counts.split(" ").includes(select.value);
      root.querySelector("[role=status] b").textContent = rows.filter((row) => !row.hidden).length;
    };
    select.onchange();
  }

  function pair(root, { games, say, labels }) {
    const selects = [...root.querySelectorAll("select")];
    const result = root.querySelector(".cmp-result");
    const query = new URLSearchParams(location.search);
    const names = ["a", "b"];
    const byId = (id) => games.find((game) => game.id === id);

    function show() {
      const [a, b] = selects.map((select) => byId(select.value));
      if (a === b) return result.replaceChildren(make("p", {}, say.same));
      const rows = Object.keys(labels).map((key) => [labels[key], a.facts[key], b.facts[key]]);
      for (const [name, [label, value]] of Object.entries(a.options)) {
        if (name in b.options) rows.push([label, value, b.options[name][1]]);
      }
      const differing = rows.filter(([, first, second]) => first !== second);
      const own = [[a, b], [b, a]].map(([game, other]) =>
        Object.entries(game.rules).filter(([id]) => !(id in other.rules)).map(([id, title]) => link(game, `#${id}`, title)));
      if (own.some((links) => links.length)) {
        differing.push([say.only_here, ...own.map((links) => make("span", {}, ...(links.length ? commas(links) : ["—"])))]);
      }
      const head = make("tr", {}, ...[say.point, link(a), link(b)].map((text) => make("th", { scope: "col" }, text)));
      const body = differing.map(([label, ...cells]) =>
        make("tr", {}, make("th", { scope: "row" }, label), ...cells.map((cell) => make("td", {}, cell))));
      result.replaceChildren(make("table", { className: "cmp-table" }, make("thead", {}, head), make("tbody", {}, ...body)));
    }

    selects.forEach((select, index) => {
      if (byId(query.get(names[index]))) select.value = query.get(names[index]);
      select.onchange = () => {
        selects.forEach((each, place) => query.set(names[place], each.value));
        history.replaceState(null, "", `?${query}#side-by-side`);
        show();
      };
    });
    show();
  }

  function quiz(root, { games, say, questions }) {
    const result = root.querySelector(".cmp-result");
    const answers = []; // [point, value]; the value is null where the reader does not remember.
    const values = (game, point) => [game.facts[point], ...game.also[point]];
    const fitting = (fits) => games.filter((game) => answers.every(([point, value]) => !value || fits(game, point, value)));
    const button = (text, change, className = "") => make("button", { className, onclick: () => (change(), show(true)) }, text);

    function show(focus) {
      const exact = fitting((game, point, value) => game.facts[point] === value);
      const left = exact.length ? exact : fitting((game, point, value) => values(game, point).includes(value));
      const next = questions.find(([point]) =>
        !answers.some(([asked]) => asked === point) && new Set(left.map((game) => game.facts[point])).size > 1);
      const title = make("h2", { tabIndex: -1 }, next ? next[1] : left.length > 1 ? say.several : say.found);
      const parts = [title];
      if (next) {
        const [point] = next;
        const choices = new Set([...left.map((game) => game.facts[point]), ...left.flatMap((game) => game.also[point])]);
        parts.push(
          make("div", { className: "cmp-choices" },
            ...[...choices].map((value) => button(value, () => answers.push([point, value]))),
            button(say.unsure, () => answers.push([point, null]), "cmp-quiet")),
          make("p", { className: "cmp-left" }, `${say.left} `, ...commas(left.map((game) => link(game)))));
      } else {
        parts.push(...left.map((game) => make("p", { className: "cmp-found" },
          link(game), exact.length ? "" : ` (${say.by_option})`, make("br"), game.summary)));
      }
      if (answers.length) {
        parts.push(make("p", { className: "cmp-controls" },
          button(say.back, () => answers.pop(), "cmp-quiet"), button(say.again, () => answers.splice(0), "cmp-quiet")));
      }
      result.replaceChildren(...parts);
      if (focus) title.focus();
    }
    show(false);
  }

  for (const [selector, start] of [[".cmp-all", filter], [".cmp-pair", pair], [".cmp-quiz", quiz]]) {
    const root = document.querySelector(selector);
    if (root) start(root, JSON.parse(root.querySelector("script[type]")?.textContent ?? "{}"));
  }
})();
