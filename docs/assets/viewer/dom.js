// Small helpers for the page's elements. The Play page's bundle has them too.

/**
 * A new element. Strings among its children enter the page as text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children
 */
function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * The first match of a selector that the page's template is known to have.
 * @template {Element} [Found=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {Found}
 */
function one(parent, selector) {
  return /** @type {Found} */ (parent.querySelector(selector));
}

/**
 * @template {Element} [Found=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {Found[]}
 */
function all(parent, selector) {
  return /** @type {Found[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * The nearest match of a selector at or above an event's target.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
function eventWithin({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}
