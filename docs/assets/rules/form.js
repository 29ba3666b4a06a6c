// The controls under "Your rules".

class OptionsForm {
  /** @param {HTMLFormElement} element */
  constructor(element) {
    this.element = element;
    /** @type {HTMLInputElement[]} */
    this.radios = all(element, "[type=radio]");
    /** @type {HTMLInputElement[]} */
    this.sets = all(element, "[data-set]");
    for (const part of all(element, ".yours__live")) {
      part.hidden = false;
    }
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  radio(name, value) {
    return this.radios.find((radio) => radio.name === name && radio.value === value);
  }

  /** @param {string} name */
  label(name) {
    return one(this.element, `#option-${name} legend`).textContent;
  }

  /** @param {RuleChoice} choice */
  show(choice) {
    for (const [name, chosen] of Object.entries(choice.settings)) {
      const reasons = new Set([choice.narrowing(name)]);
      for (const radio of this.radios.filter((each) => each.name === name)) {
        const obstacle = choice.with(name, radio.value).obstacle(name);
        radio.checked = radio.value === chosen;
        radio.disabled = Boolean(obstacle);
        reasons.add(obstacle);
      }
      const why = one(this.element, `#option-${name} .yours-why`);
      const text = [...reasons].filter(Boolean).join(" ");
      // A screen reader would read it out again.
      if (why.textContent !== text) {
        why.textContent = text;
      }
    }
    for (const box of this.sets) {
      box.disabled = false;
      box.checked = choice.matches(choice.game.sets[box.dataset.set ?? ""]);
    }
    one(this.element, "[data-reset]").hidden = choice.changes.length === 0;
  }

  /**
   * The rarer options are unfolded in the page, for readers without this script.
   * @param {RuleChoice} choice
   */
  foldUnlessWanted(choice) {
    const wanted = [location.hash.slice(1), ...choice.changes.map(([name]) => `option-${name}`)];
    const more = this.element.querySelector("details");
    if (more) {
      more.open = all(more, "li").some(({ id }) => wanted.includes(id));
    }
  }
}
