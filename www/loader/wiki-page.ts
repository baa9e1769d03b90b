/**
 * Imports a page of the wiki that serves this script. The release in its address gets past caches, and is checked
 * since a wiki answers for a missing page with an empty script, and an import may have stopped half way.
 */
export async function importPage(name: string, release: string): Promise<unknown> {
  const address = new URL(import.meta.url);
  const title = `MediaWiki:Armorlab/${name}.js`;
  address.searchParams.set("title", title);
  address.searchParams.set("release", release);
  const page: { release?: string } = await import(address.href);
  if (page.release !== release)
    throw new Error(`${title} is missing, or is of another release. Import the single file again.`);
  return page;
}
