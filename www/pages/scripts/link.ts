/** Gives a calculator page's widget the set-up in the address. */
export function handLinkToWidget(): void {
  const widget = document.querySelector("[on-site]");
  if (!widget || !location.search) return;
  widget.setAttribute("query", location.search);
  // The example in the page is not the answer to this link.
  widget.toggleAttribute("pending", true);
}
