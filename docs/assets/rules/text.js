// Rewrites a game's page for a choice of options, from the wordings that the build left in it.

/** Words that depend on some options. Each wording but the usual one is in a `<template>`. */
class VaryingWords {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.names = (element.dataset.varies ?? "").split(",");
    /** @type {HTMLTemplateElement[]} */
    this.templates = all(element, "template");
    this.usual = [...element.childNodes].filter((node) => !(node instanceof HTMLTemplateElement));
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

  constructor() {
    for (const type of ["hashchange", "popstate"]) {
      addEventListener(type, () => this.#revealTarget());
    }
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
