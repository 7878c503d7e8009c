/** Building and updating elements. Strings only ever become text nodes, never markup. */

/**
 * @typedef {Node | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | Leaf[]} Child
 * @typedef {string | number | boolean | null | undefined} Value
 * @typedef {Record<string, Value | ((event: MouseEvent) => unknown)>} Attributes
 */

const SVG = "http://www.w3.org/2000/svg";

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
 * `h` for the elements of a drawing.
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
  const spare = [...parent.childNodes];
  const kept = nodes(children).map((wanted) => {
    const index = spare.findIndex((node) => identity(node) === identity(wanted));
    return index < 0 ? wanted : update(spare.splice(index, 1)[0], wanted);
  });
  // Removing first means that a survivor is rarely moved, which would cost it the focus.
  for (const node of spare) node.remove();
  kept.forEach((node, index) => {
    const occupant = parent.childNodes[index] ?? null;
    if (occupant !== node) parent.insertBefore(node, occupant);
  });
}

/**
 * An element that the page is known to have.
 *
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Element} list Whether it is scrolled to its foot, or nearly. */
export function isAtEnd({ scrollHeight, scrollTop, clientHeight }) {
  return scrollHeight - scrollTop - clientHeight < 40;
}

/** Whether the viewer's system allows things to move on screen. */
export function mayAnimate() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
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

/** @param {Child[]} children */
function nodes(children) {
  return children.flat().flatMap((child) => {
    if (child === false || child == null || child === "") return [];
    return child instanceof Node ? child : new Text(String(child));
  });
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.classList[0]} ${node.getAttribute("data-key")}`;
}

/**
 * @param {ChildNode} node
 * @param {Node} wanted
 */
function update(node, wanted) {
  if (!(isElement(node) && isElement(wanted))) {
    if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return node;
  }
  for (const name of node.getAttributeNames()) {
    // Whether details are open is the viewer's choice, not part of the drawing.
    if (name !== "open" && !wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) setAttribute(node, name, value);
  }
  node.onclick = wanted.onclick;
  render(node, ...wanted.childNodes);
  return node;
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
