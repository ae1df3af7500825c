export type Child = Node | string | number | false | null | undefined | Child[];

/** Attributes by name. `onclick` and the like add listeners; `false` and `undefined` set nothing. */
export type Props = Record<
  string,
  string | number | boolean | undefined | ((event: never) => unknown)
>;

const nodes = (children: Child[]): (Node | string)[] =>
  children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    if (child === false || child === null || child === undefined) return [];
    return typeof child === 'number' ? String(child) : child;
  });

export function setChildren(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...nodes(children));
}

/** Sets or removes an attribute, and leaves the node alone when nothing changes. */
export function setAttribute(el: Element, name: string, value?: string | number | boolean): void {
  if (value === false || value === undefined) return el.removeAttribute(name);
  const text = value === true ? '' : String(value);
  if (el.getAttribute(name) !== text) el.setAttribute(name, text);
}

function build<E extends Element>(el: E, props: Props, children: Child[]): E {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === 'function') el.addEventListener(name.slice(2), value as EventListener);
    else setAttribute(el, name, value);
  }
  el.append(...nodes(children));
  return el;
}

/** Makes an element. Strings become text nodes, so users' text is never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  props: Props = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return build(document.createElement(tag), props, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  props: Props = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), props, children);
}

/** Sets CSS custom properties; the page's policy forbids `style` attributes. */
export function withVars<E extends HTMLElement | SVGElement>(
  el: E,
  vars: Record<string, string | number>,
): E {
  for (const [name, value] of Object.entries(vars)) el.style.setProperty(`--${name}`, `${value}`);
  return el;
}
