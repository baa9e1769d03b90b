// Fills a page's link into "Report a wrong figure".

export const LINK_PLACE = "{link}";

/** GitHub refuses an address of much more than this. */
const LONGEST_ADDRESS = 8000;

/** The form's address with a link in it. A link that is unknown or too long is left for the reader to paste. */
export function reportAddress(blank: string, link: string | undefined): string {
  // Markdown takes what stands between angle brackets as it is, and a parsed address holds none.
  const filled = link && blank.replace(LINK_PLACE, encodeURIComponent(`<${new URL(link)}>`));
  return filled && filled.length <= LONGEST_ADDRESS ? filled : blank.replace(LINK_PLACE, "");
}

export function pointReportAt(link: string): void {
  const report = document.querySelector<HTMLAnchorElement>("a[data-report]");
  if (report) report.href = reportAddress(report.dataset.report ?? "", link);
}
