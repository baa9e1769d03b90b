/** What a widget cuts off, lets spill, or scrolls inside the page. */
export const cutOff = (page) =>
  page.locator(".root").evaluate((root) => {
    const ruler = document.createElement("canvas").getContext("2d");
    const all = (selector) => [...root.querySelectorAll(selector)];
    const isCut = (control) => {
      ruler.font = getComputedStyle(control).font;
      const room = control.clientWidth - (control.localName === "select" ? 22 : 18);
      return (
        ruler.measureText(control.selectedOptions?.[0]?.label ?? (control.value || control.placeholder)).width > room
      );
    };
    const scrollsDown = (box) =>
      box.scrollHeight > box.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(box).overflowY);
    const spills = (box) => box.scrollWidth > box.clientWidth + 1;
    return [
      ...all("select, [inputmode=numeric], [name^=percent], [type=search]").filter(isCut),
      ...all("div").filter(scrollsDown),
      ...all(
        ".slot, .choice label:not([title]), .as-cards, button, .field > label:not(.unseen), .panel, .card, summary",
      ).filter(spills),
    ].map((node) => `${node.id} ${(node.selectedOptions?.[0] ?? node).textContent.trim().slice(0, 40)}`);
  });

/** The words that a widget breaks over two lines with no hyphen, or that leave the box that should hold them. */
export const brokenWords = (page) =>
  page.locator(".root").evaluate((root) => {
    const [found, texts, range] = [[], document.createTreeWalker(root, NodeFilter.SHOW_TEXT), new Range()];
    while (texts.nextNode()) {
      const text = texts.currentNode;
      if (text.parentElement.closest("code, textarea, option, svg, .gist")) continue;
      const box = text.parentElement.closest(".held, .slot, .tiles label")?.getBoundingClientRect();
      const isHidden = text.parentElement.getBoundingClientRect().width <= 1;
      for (const { 0: word, index } of isHidden ? [] : text.data.matchAll(/\p{L}{3,}/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const parts = [...range.getClientRects()];
        const isSplit = parts.length > 1 && getComputedStyle(text.parentElement).hyphens !== "auto";
        if (isSplit || (box && parts.some(({ width }) => width > box.width + 1))) found.push(word);
      }
    }
    return [...new Set(found)];
  });
