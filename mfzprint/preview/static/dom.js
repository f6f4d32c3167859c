// Making and updating elements. Text only ever goes in as text, never as markup.

export const $ = (selector) => document.querySelector(selector);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// Leaves equal text alone, so that a screen reader does not announce it again.
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// Moves only what is out of place, which keeps the focus and the scroll position.
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

// Gives the element that `parent` already has for a key, or a new one.
export function reuser(parent) {
  const known = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  return (key, create) => {
    const element = known.get(key) ?? create();
    known.delete(key);
    element.dataset.key = key;
    return element;
  };
}
