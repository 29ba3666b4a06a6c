// Rewrites a game's page for a choice of options, from the wordings that the build left beside it.

/** Words that depend on some options. Each wording but the usual one is in a `<template>`, once loaded. */
class VaryingWords {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.names = (element.dataset.varies ?? "").split(",");
    /** @type {HTMLTemplateElement[]} */
    this.templates = [];
    this.number = Number(one(element, "template").dataset.wordings);
    this.usual = [...element.childNodes].filter((node) => !(node instanceof HTMLTemplateElement));
  }

  /** @param {string[]} wordings The page's, as durak/site/build/other_wordings.py numbers them. */
  learn(wordings) {
    this.templates = all(make("div", { innerHTML: wordings[this.number] }), "template");
  }

  /** @param {OptionValues} settings */
  show(settings) {
    const key = this.names.map((name) => settings[name]).join(",");
    const template = this.templates.find(({ dataset }) => dataset.for?.split(" ").includes(key));
    this.element.replaceChildren(...(template ? [template.content.cloneNode(true)] : this.usual));
    this.element.toggleAttribute("data-yours", Boolean(template));
  }
}

class RulesText {
  #varying = all(document, "[data-varies]").map((element) => new VaryingWords(element));
  #conditional = all(document, "[data-when]").map((element) => ({
    element,
    /** @type {OptionCondition} */
    condition: JSON.parse(element.dataset.when ?? ""),
    usuallyOff: element.hasAttribute("data-off"),
  }));

  /** Whether the wordings for other options are here. */
  complete = this.#varying.length === 0;
  /** @type {Promise<void> | undefined} */
  #loading;

  constructor() {
    for (const type of ["hashchange", "popstate"]) {
      addEventListener(type, () => this.#revealTarget());
    }
  }

  /** Fetches the wordings for other options. If that fails, `complete` stays false, and the next call tries again. */
  load() {
    this.#loading ??= new Promise((resolve) => {
      if (this.complete) {
        return resolve();
      }
      const src = one(document, "meta[name=other-wordings]").getAttribute("content") ?? "";
      /** @type {HTMLScriptElement & {wordings?: string[]}} */
      const script = make("script", { src, charset: "utf-8" });
      for (const type of ["load", "error"]) {
        script.addEventListener(type, () => {
          this.#learn(script.wordings);
          resolve();
        });
      }
      document.head.append(script);
    });
    return this.#loading;
  }

  /** @param {string[] | undefined} wordings */
  #learn(wordings) {
    if (!wordings) {
      this.#loading = undefined;
      return;
    }
    for (const words of this.#varying) {
      words.learn(wordings);
    }
    this.complete = true;
  }

  /** @param {OptionValues} settings */
  show(settings) {
    for (const words of this.#varying) {
      words.show(settings);
    }
    for (const { element, condition, usuallyOff } of this.#conditional) {
      const off = !meets(settings, condition);
      element.hidden = off;
      element.toggleAttribute("data-off", off);
      element.toggleAttribute("data-yours", usuallyOff && !off);
      for (const note of all(element, ".rule__off")) {
        note.hidden = !off;
      }
    }
    let count = 0;
    for (const number of all(document, ".rule__number")) {
      number.textContent = number.closest("[data-off]") ? "" : `${++count}.`;
    }
    this.#revealTarget();
  }

  /** A link may lead to a rule that is not in force, or to one of its examples. The rule then says so. */
  #revealTarget() {
    document.getElementById(location.hash.slice(1))?.closest("[data-off]")?.removeAttribute("hidden");
  }
}
