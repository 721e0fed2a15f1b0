// Builds elements, and brings the page up to date with them. Text is never parsed as HTML.

/** @typedef {Node | string | number | false | null | undefined | Children} Child */
/** @typedef {Array<Child>} Children */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

const SVG_TAGS = new Set(["svg", "g", "use", "path", "rect", "circle", "ellipse", "text"]);

/**
 * An attribute whose name begins with "--" is a CSS variable. `key` keeps an element's identity.
 * @param {string} name A tag, with any classes: "p.caption.big".
 * @param {Attributes} attributes
 * @param {Children} children
 */
export function h(name, attributes = {}, ...children) {
  const [tag = "", ...classes] = name.split(".");
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [attribute, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (attribute.startsWith("--")) element.style.setProperty(attribute, String(value));
    else element.setAttribute(attribute === "key" ? "data-key" : attribute, String(value));
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...nodes(children));
  return element;
}

/**
 * Changes only what differs, so that the focus stays and animations run on.
 * @param {Element} parent
 * @param {Children} children
 */
export function patch(parent, ...children) {
  const spare = new Set(parent.childNodes);
  const wanted = nodes(children).map((fresh) => {
    const old = [...spare].find((n) => n.nodeName === fresh.nodeName && keyOf(n) === keyOf(fresh));
    if (!old) return fresh;
    spare.delete(old);
    if (!old.isEqualNode(fresh)) update(old, fresh);
    return old;
  });
  for (const node of spare) node.remove();
  wanted.forEach((node, place) => {
    const there = parent.childNodes[place] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

/**
 * A decoration beside a label.
 * @param {string} source An emoji, or the address of a drawing.
 */
export function picture(source) {
  const hidden = { "aria-hidden": true };
  if (source.startsWith("/")) return h("svg.picture", hidden, h("use", { href: source }));
  const isSeveral = /\p{Emoji_Presentation}{2}/u.test(source);
  return h("span.picture", { ...hidden, class: isSeveral && "several" }, source);
}

/**
 * The same inside an SVG, centred on a point.
 * @param {string} source
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function figure(source, x, y, size) {
  if (source.startsWith("/")) {
    return h("use", { href: source, x: x - size / 2, y: y - size / 2, width: size, height: size });
  }
  return h("text", { x, y: y + 0.3 * size, "font-size": 0.84 * size, "text-anchor": "middle" }, source);
}

/** @param {string} name */
export const art = (name) => `/static/art.svg#${name}`;

/** @param {string} text */
export const unseen = (text) => h("span.unseen", {}, text);

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * @param {Children} children
 * @returns {Node[]}
 */
function nodes(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    if (child instanceof Node) return [child];
    return child || child === 0 ? [document.createTextNode(String(child))] : [];
  });
}

/** @param {Node} node */
function keyOf(node) {
  return node instanceof Element ? node.getAttribute("data-key") : null;
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (!((old instanceof HTMLElement || old instanceof SVGElement) && fresh instanceof Element)) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The content security policy forbids setting a style as an attribute.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  patch(old, ...fresh.childNodes);
}
