// Where the source lives and who takes reports, if the build is told.

/** @typedef {import("../../www/pages/project-links.ts").Source} Source */

/** Hosts where a repository's path is always an owner and a name. */
const OWNER_AND_NAME = /^(www\.)?(github\.com|codeberg\.org)$/;

/** @type {(flag: string, given: string) => URL} */
function checkedAddress(flag, given) {
  if (!/^https?:\/\/[^\s?#]+$/i.test(given) || !URL.canParse(given))
    throw new Error(`${flag} must start with https:// or http://, and have no space, ? or #. It is: ${given}`);
  // An address that was copied for cloning ends in .git, and may carry a token.
  const address = new URL(given.replace(/(\.git)?\/*$/, ""));
  if (address.username || address.password)
    throw new Error(`${flag} must have no user name or password, since every page shows it.`);
  if (OWNER_AND_NAME.test(address.hostname) && address.pathname.split("/").length < 3)
    throw new Error(`${flag} must name a repository, as in ${address.origin}/OWNER/NAME. It is: ${given}`);
  return address;
}

/**
 * The form for a new issue in the repository that an address leads to, or into.
 * @type {(address: URL) => Source["issueForm"]}
 */
function issueForm({ origin, hostname, pathname }) {
  const path = OWNER_AND_NAME.test(hostname)
    ? pathname.split("/", 3).join("/")
    : pathname.replace(/\/-\/.*|\/issues(\/new)?$|\/$/, "");
  if (/\bgitlab\b/.test(hostname) || pathname.includes("/-/"))
    return { address: `${origin}${path}/-/issues/new`, titleField: "issue[title]", bodyField: "issue[description]" };
  // GitHub's form, which Gitea and Forgejo share.
  return { address: `${origin}${path}/issues/new`, titleField: "title", bodyField: "body" };
}

/** @type {(variables: NodeJS.ProcessEnv) => Source | undefined} */
export function sourceOf({ ARMORLAB_SOURCE: source, ARMORLAB_ISSUES: issues }) {
  if (!source && issues) throw new Error("--issues needs --source too.");
  if (!source) return undefined;
  const address = checkedAddress("--source", source);
  if (issues === "none") return { address: address.href, issueForm: undefined };
  return { address: address.href, issueForm: issueForm(issues ? checkedAddress("--issues", issues) : address) };
}
