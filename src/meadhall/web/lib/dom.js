/** Building and updating elements. Strings only ever become text nodes, never markup. */

import { Idiomorph } from "/static/vendor/idiomorph/idiomorph.esm.js";

/**
 * @typedef {Node | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | Leaf[]} Child
 * @typedef {string | number | boolean | null | undefined} Value
 * @typedef {Record<string, Value | ((event: MouseEvent) => unknown)>} Attributes
 */

const SVG = "http://www.w3.org/2000/svg";

/**
 * Attributes that Idiomorph must not set. The content security policy refuses its way of setting a
 * style, and with the others it would overwrite what the user has typed or chosen.
 */
const SET_BY_US = ["style", "value", "checked", "selected"];

/** @type {WeakMap<Element, Map<string, string>>} For each rendered parent, its last ids by key. */
const renderedIds = new WeakMap();
let idCount = 0;

/**
 * Build an element. `spec` is a tag and its classes, such as "button.card.small".
 * An attribute that is false or null is left out, and `onclick` takes a function.
 *
 * @param {string} spec
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function h(spec, attributes = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  return fill(document.createElement(tag), classes, attributes, children);
}

/**
 * Build an SVG element, as `h` builds an HTML one.
 *
 * @param {string} spec
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(spec, attributes = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  return fill(document.createElementNS(SVG, tag), classes, attributes, children);
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(label, onclick, attributes = {}) {
  return h("button.button", { type: "button", onclick, ...attributes }, label);
}

/**
 * Make `parent` hold `children`, reusing the elements that it has, so that focus, scrolling, open
 * details and transitions survive a redraw. Siblings that come and go need a `data-key`.
 *
 * @param {Element} parent
 * @param {...Child} children
 */
export function render(parent, ...children) {
  const content = nodes(children);
  assignIds(parent, content);
  /** @type {[copy: ChildNode, original: Node][]} */
  const added = [];
  /** @type {Node | null} */
  let adding = null;
  Idiomorph.morph(parent, content, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: updateOwnParts,
      // Whether details are open is the viewer's choice.
      beforeAttributeUpdated: (name, _, change) =>
        !SET_BY_US.includes(name) && !(name === "open" && change === "remove"),
      beforeNodeAdded(node) {
        adding = node;
        return true;
      },
      afterNodeAdded(copy) {
        if (adding) added.push([/** @type {ChildNode} */ (copy), adding]);
        adding = null;
      },
    },
  });
  // Idiomorph inserts copies, which have no listeners and are not the elements that callers hold.
  for (const [copy, original] of added) copy.replaceWith(original);
}

/**
 * Find an element by its id. Throws if the page has none.
 *
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * Have the browser save a file under this name.
 *
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Whether a list is scrolled to its end, or nearly.
 *
 * @param {Element} list
 */
export function isScrolledToEnd({ scrollHeight, scrollTop, clientHeight }) {
  return scrollHeight - scrollTop - clientHeight < 40;
}

/** Whether the window is small enough for the compact layout, as in pages/table/compact.css. */
export function isCompact() {
  return matchMedia("(width < 64rem) or (height < 35rem)").matches;
}

/** Whether the viewer's system allows things to move on screen. */
export function mayAnimate() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Give a new element its classes, attributes and children.
 *
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {string[]} classes
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, classes, attributes, children) {
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.onclick = value;
    else if (value === true) setAttribute(element, name, name.startsWith("aria-") ? "true" : "");
    else if (value !== false && value != null) setAttribute(element, name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @param {Node} node
 * @returns {node is HTMLElement | SVGElement}
 */
function isElement(node) {
  return node instanceof HTMLElement || node instanceof SVGElement;
}

/**
 * Turn children into nodes, leaving out the empty ones.
 *
 * @param {Child[]} children
 */
function nodes(children) {
  return children.flat().flatMap((child) => {
    if (child === false || child == null || child === "") return [];
    return child instanceof Node ? child : new Text(String(child));
  });
}

/**
 * Give each element of `content` an id, since Idiomorph matches elements by nothing else. It gets
 * the id that the last render gave to the same tag, first class and `data-key` in the same parent.
 *
 * @param {Element} root
 * @param {Node[]} content
 */
function assignIds(root, content) {
  const previous = renderedIds.get(root);
  /** @type {Map<string, string>} */
  const ids = new Map();
  /** @type {Map<string, number>} */
  const counts = new Map();
  /** @type {(element: Element, parentId: string) => void} */
  const visit = (element, parentId) => {
    if (!element.id) {
      const { tagName, classList } = element;
      const kind = `${parentId} ${tagName} ${classList[0]} ${element.getAttribute("data-key")}`;
      const count = (counts.get(kind) ?? 0) + 1;
      counts.set(kind, count);
      const key = `${kind} ${count}`;
      element.id = previous?.get(key) ?? `rendered-${++idCount}`;
      ids.set(key, element.id);
    }
    for (let child = element.firstElementChild; child; child = child.nextElementSibling) {
      visit(child, element.id);
    }
  };
  for (const element of content.filter(isElement)) visit(element, "");
  renderedIds.set(root, ids);
}

/**
 * Copy the click handler and the attributes in `SET_BY_US` to an element that is reused.
 *
 * @param {Node} node
 * @param {Node} wanted
 */
function updateOwnParts(node, wanted) {
  if (isElement(node) && isElement(wanted)) {
    node.onclick = wanted.onclick;
    for (const name of SET_BY_US) {
      const value = wanted.getAttribute(name);
      if (value === node.getAttribute(name)) continue;
      if (value === null) node.removeAttribute(name);
      else setAttribute(node, name, value);
    }
  }
  return true;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string} name
 * @param {string} value
 */
function setAttribute(element, name, value) {
  // The content security policy allows styles through the object model only.
  if (name === "style") element.style.cssText = value;
  else element.setAttribute(name, value);
}
