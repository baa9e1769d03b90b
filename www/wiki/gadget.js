/* Armorlab: loads the calculators on pages that have one. MediaWiki parses gadgets as ES5. */
(function () {
  var CALCULATORS = ".armorlab[data-tool]";
  // As long as MediaWiki caches gadgets. Left alone, it caches a raw page for five hours.
  var CACHE_SECONDS = 300;
  var isLoading = false;

  function address() {
    var site = mw.config.get("armorlabSite");
    var raw = { action: "raw", ctype: "text/javascript", maxage: CACHE_SECONDS, smaxage: CACHE_SECONDS };
    return site ? site.replace(/\/?$/, "/lib/armorlab.js") : mw.util.getUrl("MediaWiki:Armorlab.js", raw);
  }

  // Once loaded, the script itself mounts whatever a preview adds.
  function load() {
    if (isLoading) {
      return;
    }
    isLoading = true;
    var script = document.createElement("script");
    script.type = "module";
    script.src = address();
    // A wiki answers for a single file that was never imported with an empty script.
    script.onload = script.onerror = function () {
      if (customElements.get("armorlab-armor")) {
        return;
      }
      mw.log.warn(
        "Armorlab could not load. Set its address in MediaWiki:Gadget-armorlab-site.js, or import the single file. Tried:",
        script.src
      );
      script.remove();
      isLoading = false;
      $(window).one("online", load);
      $(CALCULATORS).one("click", load);
    };
    document.head.appendChild(script);
  }

  mw.hook("wikipage.content").add(function ($content) {
    if ($content.find(CALCULATORS).length) {
      load();
    }
  });
})();
