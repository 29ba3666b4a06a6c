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

/**
 * The element that the `#` of an address names.
 * @param {{hash: string}} address
 */
function elementAt({ hash }) {
  const id = hash.slice(1);
  try {
    return document.getElementById(decodeURIComponent(id));
  } catch {
    return document.getElementById(id); // A stray % is part of the id.
  }
}

/**
 * Changes the `#` of the address. The query, the history and the scrolling stay as they are.
 * @param {string} id
 * @param {object} [state] What to keep with this entry of the history.
 */
function rewriteAddress(id, state) {
  const address = new URL(location.href);
  address.hash = id;
  if (address.href === location.href && !state) {
    return;
  }
  try {
    history.replaceState({ ...history.state, ...state }, "", address);
  } catch {
    // Safari refuses when it is asked too often. The next change catches up.
  }
}
