/* Gives every viewer a button for choosing the pack of cards. Only a build that has the Атласные pack loads it. */
(() => {
  if (!("popover" in document.body)) return;
  const KEY = "durak.pack", folder = new URL(".", document.currentScript.src);
  const words = JSON.parse(document.querySelector("meta[name=atlas-words]").content);
  document.body.insertAdjacentHTML("beforeend", `<div id="atlas-choice" class="atlas-choice" popover role="dialog" aria-label="${words.title}">
    <fieldset><legend>${words.title}</legend>${["plain", "atlas"].map((pack) =>
      `<label><input type="radio" name="pack" value="${pack}" autocomplete="off">${words[pack]}</label>`).join("")}</fieldset>
    <p>${words.credit} <a>${words.licence}</a>.</p>
    <button type="button" popovertarget="atlas-choice" aria-label="${words.close}">×</button></div>`);
  const choice = document.getElementById("atlas-choice");
  choice.querySelector("a").href = new URL("LICENCE.txt", folder);
  const styles = Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("pack.css", folder) });

  function wear(pack) {
    choice.querySelector(pack == "atlas" ? "[value=atlas]" : "[value=plain]").checked = true;
    if (pack == "atlas") document.head.append(styles);
    else styles.remove();
  }
  choice.onchange = ({ target }) => {
    wear(target.value);
    try { localStorage.setItem(KEY, target.value); } catch { /* Without storage the choice lasts for this page. */ }
  };
  try { wear(localStorage.getItem(KEY)); } catch { wear("plain"); }

  function offer() {
    for (const link of document.querySelectorAll(".dv-foot:not(:has(.atlas-open)) .dv-link")) {
      link.insertAdjacentHTML("beforebegin", `<button type="button" class="atlas-open" popovertarget="atlas-choice">${words.open}</button>`);
    }
  }
  offer();
  // A page may make a viewer later.
  new MutationObserver((changes) => changes.some(({ target }) => !target.closest(".dv")) && offer())
    .observe(document.body, { childList: true, subtree: true });
})();
