// Describes elements, and brings the page into line with a description without losing focus.
// Text only ever goes in as text nodes and attribute values, never as markup.

const SVG_TAGS = new Set(["svg", "polygon"]);
const descriptions = new WeakMap();

// What is being typed is never overwritten by the server's tidier version of it.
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
document.addEventListener(
  "click",
  (event) => {
    if (event.target !== typingIn) stopTyping();
  },
  true,
);
document.addEventListener("focusout", stopTyping, true);

// A double click is one click, since its second half may land on whatever has moved there.
// Controls inside `.repeats` are meant to be clicked quickly, and count every click.
let lastControl = null;
document.addEventListener(
  "click",
  (event) => {
    const control = event.target.closest("button, label, a");
    const mayRepeat = control === lastControl && control?.matches("label, .repeats *");
    if (event.detail < 2) lastControl = control;
    else if (control && !mayRepeat) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);

export function h(tag, props = {}, ...children) {
  // An absent child still takes a slot, so that its siblings keep their elements.
  const slots = children.flat(2).map((child) => (child === 0 ? "0" : child || ""));
  return { tag, props, children: slots };
}

export function render(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = old && isSameKind(old, child) ? old : create(child);
    update(node, child);
    if (!old) parent.append(node);
    else if (old !== node) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild.remove();
}

function isSameKind(node, child) {
  const old = descriptions.get(node);
  return child.tag ? old?.tag === child.tag && old.props.key === child.props.key : !old;
}

function create({ tag }) {
  if (!tag) return document.createTextNode("");
  if (SVG_TAGS.has(tag)) return document.createElementNS("http://www.w3.org/2000/svg", tag);
  return document.createElement(tag);
}

function update(node, child) {
  if (!child.tag) {
    if (node.data !== String(child)) node.data = child;
    return;
  }
  const old = descriptions.get(node)?.props ?? {};
  descriptions.set(node, child);
  render(node, child.children);
  for (const name of new Set([...Object.keys(old), ...Object.keys(child.props)])) {
    assign(node, name, child.props[name], old[name]);
  }
}

// The caret goes to the end of what changed, as it does after an undo in any editor.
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

function assign(node, name, value, old) {
  if (name === "value") {
    const isBusy = node === typingIn && node.tagName !== "SELECT";
    if (!isBusy && node.value !== String(value ?? "")) setValue(node, String(value ?? ""));
  } else if (name === "checked" || name.startsWith("on")) {
    node[name] = value ?? null;
  } else if (name === "style") {
    for (const key of Object.keys({ ...old, ...value }))
      node.style.setProperty(key, value?.[key] ?? "");
  } else if (name !== "key" && value !== old) {
    if (value === false || value == null) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : value);
  }
}
