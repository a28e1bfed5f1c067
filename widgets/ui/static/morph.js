// Updates the page in place, so that focus, scroll and running transitions survive a step.

/** Make `element` hold `html`. Elements with `data-part` keep their content: it comes apart. */
function morph(element, html) {
  const template = document.createElement("template");
  const inSvg = element instanceof SVGElement;
  template.innerHTML = inSvg ? `<svg>${html}</svg>` : html;
  morphChildren(element, inSvg ? template.content.firstChild : template.content);
}

function morphChildren(element, wanted) {
  const present = [...element.childNodes];
  [...wanted.childNodes].forEach((node, index) => {
    const old = present[index];
    if (!old) element.append(node);
    else if (!isSameThing(old, node)) old.replaceWith(node);
    else if (!old.isEqualNode(node)) morphNode(old, node);
    present[index] = null;
  });
  for (const spare of present) spare?.remove();
}

/** A new `data-key` makes a new element, which is how an animation plays again. */
function isSameThing(old, node) {
  return (
    old.nodeName === node.nodeName &&
    old.dataset?.key === node.dataset?.key &&
    old.dataset?.part === node.dataset?.part
  );
}

function morphNode(old, node) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = node.nodeValue;
    return;
  }
  if (old.open && "staysOpen" in node.dataset) node.open = true;
  for (const name of old.getAttributeNames()) {
    if (!node.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) === value) continue;
    old.setAttribute(name, value);
    // Once it has been typed in, a field no longer follows its attribute.
    if (name === "value" && !old.matches(":focus")) old.value = value;
  }
  if (!node.dataset.part) morphChildren(old, node);
}
