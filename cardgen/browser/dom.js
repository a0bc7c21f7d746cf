// Describes elements, and brings the page into line with a description without losing focus.
// Text only ever goes in as text nodes and attribute values, never as markup.

/** @typedef {Record<string, any>} Props */

// It is a class, so that no JSON from a file or another phone can pass for an element.
class Description {
  /** @param {string} tag @param {Props} props @param {unknown[]} children */
  constructor(tag, props, children) {
    this.tag = tag;
    this.props = props;
    this.children = children;
  }
}

const SVG_TAGS = new Set(["svg", "path", "polygon"]);
/** @type {WeakMap<Node, Description>} */
const descriptions = new WeakMap();

/**
 * What is being typed is never overwritten by a tidier version of it.
 * @type {EventTarget | null}
 */
let typingIn = null;
export function stopTyping() {
  typingIn = null;
}
document.addEventListener(
  "input",
  (event) => {
    typingIn = event.target;
  },
  true,
);
document.addEventListener("click", (event) => event.target === typingIn || stopTyping(), true);
document.addEventListener("focusout", stopTyping, true);

/** @param {string} selector @param {ParentNode} root @returns {HTMLElement[]} */
export function all(selector, root = document) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/** @param {string} tag @param {Props} props @param {unknown[]} children @returns {Description} */
export function h(tag, props = {}, ...children) {
  return new Description(tag, props, children);
}

/**
 * Makes a real element, for the parts of a page that are put in once.
 * @param {string} tag @param {Props} [props] @param {unknown[]} children
 */
export function element(tag, props, ...children) {
  return /** @type {HTMLElement} */ (drawnOver(undefined, h(tag, props, ...children)));
}

/** @param {Element} parent @param {unknown} children Descriptions and text, in any nesting. */
export function render(parent, children) {
  const wanted = /** @type {any[]} */ ([children]).flat(Infinity);
  wanted.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = child instanceof Description ? drawnOver(old, child) : textOver(old, child);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @param {Node | undefined} old @param {Description} child */
function drawnOver(old, child) {
  const was = old && descriptions.get(old);
  const isKept = was?.tag === child.tag && was.props.key === child.props.key;
  const node = isKept ? /** @type {Element} */ (old) : blankElement(child.tag);
  const oldProps = isKept ? was.props : {};
  descriptions.set(node, child);
  render(node, child.children);
  for (const name of Object.keys({ ...oldProps, ...child.props })) {
    assign(node, name, child.props[name], oldProps[name]);
  }
  return node;
}

/**
 * An absent child is an empty text node, so that its siblings keep their elements.
 * @param {Node | undefined} old @param {unknown} child
 */
function textOver(old, child) {
  const text = child === 0 ? "0" : String(child || "");
  if (!(old instanceof Text)) return document.createTextNode(text);
  if (old.data !== text) old.data = text;
  return old;
}

/** @param {string} tag */
function blankElement(tag) {
  if (SVG_TAGS.has(tag)) return document.createElementNS("http://www.w3.org/2000/svg", tag);
  return document.createElement(tag);
}

/**
 * The caret goes to the end of what changed, as it does after an undo in any editor.
 * @param {HTMLInputElement} node @param {string} value
 */
function setValue(node, value) {
  const old = node.value;
  node.value = value;
  if (node.tagName !== "TEXTAREA" || node !== document.activeElement) return;
  const shorter = Math.min(old.length, value.length);
  let start = 0;
  let end = 0;
  while (start < shorter && old[start] === value[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === value.at(-1 - end)) end++;
  node.setSelectionRange(value.length - end, value.length - end);
}

/** @param {any} node @param {string} name @param {any} value @param {any} old */
function assign(node, name, value, old) {
  if (name === "value") {
    const isBusy = node === typingIn && node.tagName !== "SELECT";
    if (!isBusy && node.value !== String(value ?? "")) setValue(node, String(value ?? ""));
  } else if (name === "checked" || name.startsWith("on")) {
    node[name] = value ?? null;
  } else if (name === "style") {
    for (const key in { ...old, ...value }) node.style.setProperty(key, value?.[key] ?? "");
  } else if (name !== "key" && value !== old) {
    if (value === false || value == null) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : value);
  }
}
