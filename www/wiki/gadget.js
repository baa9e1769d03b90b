/* Armorlab: loads the calculators on pages that have one. MediaWiki parses gadgets as ES5. */
(function () {
  var loaded = false;

  mw.hook("wikipage.content").add(function ($content) {
    if (loaded || !$content.find("div.armorlab[data-tool]").length) {
      return;
    }
    loaded = true;
    var site = mw.config.get("armorlabSite");
    var script = document.createElement("script");
    script.type = "module";
    script.src = site
      ? site.replace(/\/?$/, "/lib/armorlab.js")
      : mw.util.getUrl("MediaWiki:Armorlab.js", { action: "raw", ctype: "text/javascript" });
    // Once loaded, the script itself mounts whatever a preview adds.
    document.head.appendChild(script);
  });
})();
