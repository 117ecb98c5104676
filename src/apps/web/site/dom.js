// Small changes to the document, so that focus, scrolling and an input method survive each new view.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Element | null} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element && element.textContent !== text) element.textContent = text;
}

/**
 * Gives the parent one child for each item. A child is kept while its template is the one wanted.
 * @template Item
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(item: Item) => string} templateOf The id of a template in the page.
 * @param {(child: HTMLElement, item: Item, index: number) => void} fill
 */
export function mirror(parent, items, templateOf, fill) {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  items.forEach((item, index) => {
    const template = templateOf(item);
    const old = /** @type {HTMLElement | undefined} */ (parent.children[index]);
    const child = old?.dataset.template === template ? old : stamp(template);
    if (!old) parent.append(child);
    else if (old !== child) old.replaceWith(child);
    fill(child, item, index);
  });
}

/** @param {string} template */
function stamp(template) {
  const { content } = /** @type {HTMLTemplateElement} */ (byId(template));
  const element = /** @type {HTMLElement} */ (document.importNode(content, true).firstElementChild);
  element.dataset.template = template;
  return element;
}
