/**
 * Keeps the page alive while the browser translates it.
 *
 * A translator takes out each text node and puts a `<font>` in its place, so that Preact would go
 * on writing to a node that nobody sees. Here the node is put back, empty, beside its translation.
 * As soon as Preact changes or removes it, the translation goes, and the browser makes a new one.
 */

/** The words of each node that was emptied. */
const originals = new WeakMap<Node, string>();
/** Every node that a translator has ever taken out. */
const taken = new WeakSet<Node>();

const textsOf = (nodes: NodeList) => [...nodes].filter((node) => node instanceof Text);
const isTranslation = (node: Node) => node.nodeName === "FONT" && Boolean(node.textContent);

export function surviveTranslation(root: Element): void {
  const observer = new MutationObserver((records) => {
    const parentsWhere = (change: "addedNodes" | "removedNodes") =>
      records.filter((each) => [...each[change]].some(isTranslation)).map(({ target }) => target);
    const [translated, reverted] = [parentsWhere("addedNodes"), parentsWhere("removedNodes")];
    // Backwards, so that each node finds the neighbour that it had when it left.
    for (const { target, addedNodes, removedNodes, nextSibling } of records.reverse()) {
      if (translated.includes(target)) {
        for (const node of textsOf(removedNodes)) putBack(node, target, nextSibling);
      } else if (reverted.includes(target)) {
        // The reader asked for the original, which has to be Preact's own node and no copy.
        for (const node of textsOf(addedNodes)) if (!taken.has(node)) node.remove();
        dropTranslation(target);
      } else if (originals.delete(target)) {
        dropTranslation(target.parentNode);
      } else if (textsOf(removedNodes).some((node) => originals.has(node))) {
        dropTranslation(target);
      }
    }
    // What was done here is no news.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}

function putBack(node: Text, parent: Node, next: Node | null): void {
  // It may have been moved into its translation.
  if (node.parentNode !== parent) node.replaceWith(node.data);
  taken.add(node);
  if (node.data) originals.set(node, node.data);
  node.data = "";
  parent.insertBefore(node, next?.parentNode === parent && next !== node ? next : null);
}

/** One translation may stand for several nodes, so all of an element's go together. */
function dropTranslation(parent: Node | null): void {
  for (const node of [...(parent?.childNodes ?? [])]) {
    if (isTranslation(node)) node.remove();
    node.nodeValue ||= originals.get(node) ?? "";
    originals.delete(node);
  }
}
