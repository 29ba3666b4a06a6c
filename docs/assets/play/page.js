/* What the Play page's scripts share. Text only ever enters the page as text. */
window.DurakPlay = (() => {
  const data = JSON.parse(document.querySelector("#pl > script").textContent);
  const make = (tag, properties, ...children) => {
    const node = Object.assign(document.createElement(tag), properties);
    node.append(...children);
    return node;
  };
  /* Storage may be switched off or full; the page then works without remembering. */
  const memory = (name) => ({
    get(key) { try { return window[name].getItem("durak.play." + key); } catch { return null; } },
    set(key, value) { try { window[name].setItem("durak.play." + key, value); } catch { /* See above. */ } },
  });
  return {
    ...data,
    folder: new URL(".", document.currentScript.src),
    local: memory("localStorage"),
    session: memory("sessionStorage"),
    make,
    say: (key, value) => data.words[key].replace("{}", () => value),
    /* Puts a message, of the kind "good", "bad" or "", in a status box. */
    tell(box, kind, ...parts) {
      box.replaceChildren(make("div", { className: `pl-notice ${kind && "pl-" + kind}` }, ...parts));
      box.scrollIntoView({ block: "nearest" });
    },
    /* Runs `actions[name]` for a press on a `data-act="name"` button. */
    onPress: (root, actions) => root.addEventListener("click", ({ target }) => {
      const button = target.closest("[data-act]:not([aria-disabled=true])");
      if (button) actions[button.dataset.act]();
    }),
  };
})();
