// Describes elements, and draws them over the ones already there so that focus stays put.
// Text only ever goes in as text nodes and attribute values, never as markup.

const descriptions = new WeakMap();
const SHAPES = ["svg", "path", "polygon"];

export const all = (selector, root = document) => [...root.querySelectorAll(selector)];
export const cardOf = (number) => document.getElementById(`fighter-${number}`);
export const fighterAt = (element) => Number(element.closest(".card").dataset.fighter);

export function h(tag, props = {}, ...children) {
  return { tag, props, children };
}

/** Makes a real element, for the parts of the page that are put in once. */
export function element(tag, props, ...children) {
  return drawnOver(null, h(tag, props, ...children));
}

export function render(parent, children) {
  const wanted = [children].flat(Infinity);
  wanted.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = drawnOver(old, child);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

function drawnOver(old, child) {
  if (!child?.tag) return textOver(old, child === 0 ? "0" : String(child || ""));
  const was = old && descriptions.get(old);
  const isKept = was?.tag === child.tag && was.props.key === child.props.key;
  const node = isKept ? old : blankElement(child.tag);
  const oldProps = isKept ? was.props : {};
  descriptions.set(node, child);
  render(node, child.children);
  for (const name of Object.keys({ ...oldProps, ...child.props })) {
    setProp(node, name, child.props[name], oldProps[name]);
  }
  return node;
}

// An absent child is an empty text node, so that its siblings keep their places.
function textOver(old, text) {
  if (old?.nodeType !== Node.TEXT_NODE) return document.createTextNode(text);
  if (old.data !== text) old.data = text;
  return old;
}

function blankElement(tag) {
  if (SHAPES.includes(tag)) return document.createElementNS("http://www.w3.org/2000/svg", tag);
  return document.createElement(tag);
}

function setProp(node, name, value, old) {
  if (name === "checked" || name.startsWith("on")) node[name] = value ?? null;
  else if (name === "value") {
    if (node.value !== String(value ?? "")) node.value = value ?? "";
  } else if (name === "style") {
    for (const key in { ...old, ...value }) node.style.setProperty(key, value?.[key] ?? "");
  } else if (name !== "key" && value !== old) {
    if (value === false || value == null) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : value);
  }
}
