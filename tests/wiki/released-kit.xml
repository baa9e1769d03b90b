<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/" version="0.10" xml:lang="en">
<page><title>MediaWiki:Gadget-armorlab.js</title><revision>
<timestamp>2026-12-25T19:40:06Z</timestamp><contributor><username>Armorlab</username></contributor>
<model>javascript</model><text xml:space="preserve">/* Armorlab: loads the calculators on pages that have one. MediaWiki parses gadgets as ES5. */
(function () {
  var loaded = false;

  mw.hook(&quot;wikipage.content&quot;).add(function ($content) {
    if (loaded || !$content.find(&quot;div.armorlab[data-tool]&quot;).length) {
      return;
    }
    loaded = true;
    var site = mw.config.get(&quot;armorlabSite&quot;);
    var script = document.createElement(&quot;script&quot;);
    script.type = &quot;module&quot;;
    script.src = site
      ? site.replace(/\/?$/, &quot;/lib/armorlab.js&quot;)
      : mw.util.getUrl(&quot;MediaWiki:Armorlab.js&quot;, { action: &quot;raw&quot;, ctype: &quot;text/javascript&quot; });
    // Once loaded, the script itself mounts whatever a preview adds.
    document.head.appendChild(script);
  });
})();
</text>
</revision></page>
<page><title>MediaWiki:Gadget-armorlab-site.js</title><revision>
<timestamp>2001-01-15T00:00:00Z</timestamp><contributor><username>Armorlab</username></contributor>
<model>javascript</model><text xml:space="preserve">/* The address of your copy of the Armorlab site. Leave it empty to use MediaWiki:Armorlab.js instead. */
mw.config.set(&quot;armorlabSite&quot;, &quot;&quot;);</text>
</revision></page>
<page><title>MediaWiki:Gadget-armorlab</title><revision>
<timestamp>2001-01-15T00:00:00Z</timestamp><contributor><username>Armorlab</username></contributor>
<model>wikitext</model><text xml:space="preserve">Armorlab: game calculators inside articles.</text>
</revision></page>
<page><title>MediaWiki:Gadgets-definition/armorlab</title><revision>
<timestamp>2026-12-25T19:40:06Z</timestamp><contributor><username>Armorlab</username></contributor>
<model>wikitext</model><text xml:space="preserve">* armorlab[ResourceLoader|default|targets=desktop,mobile|dependencies=mediawiki.util]|armorlab-site.js|armorlab.js</text>
</revision></page>
<page><title>Template:Armorlab armor</title><revision>
<timestamp>2026-12-25T19:40:06Z</timestamp><contributor><username>Armorlab</username></contributor>
<model>wikitext</model><text xml:space="preserve">&lt;includeonly&gt;&lt;div class=&quot;armorlab&quot; data-tool=&quot;armor&quot; data-edition=&quot;{{{edition|}}}&quot; data-material=&quot;{{{material|}}}&quot; data-protection=&quot;{{{protection|}}}&quot; data-fire-protection=&quot;{{{fire-protection|}}}&quot; data-blast-protection=&quot;{{{blast-protection|}}}&quot; data-projectile-protection=&quot;{{{projectile-protection|}}}&quot; data-feather-falling=&quot;{{{feather-falling|}}}&quot; data-unbreaking=&quot;{{{unbreaking|}}}&quot; data-frost-walker=&quot;{{{frost-walker|}}}&quot; data-head=&quot;{{{head|}}}&quot; data-head-protection=&quot;{{{head-protection|}}}&quot; data-head-fire-protection=&quot;{{{head-fire-protection|}}}&quot; data-head-blast-protection=&quot;{{{head-blast-protection|}}}&quot; data-head-projectile-protection=&quot;{{{head-projectile-protection|}}}&quot; data-head-feather-falling=&quot;{{{head-feather-falling|}}}&quot; data-head-unbreaking=&quot;{{{head-unbreaking|}}}&quot; data-head-frost-walker=&quot;{{{head-frost-walker|}}}&quot; data-chest=&quot;{{{chest|}}}&quot; data-chest-protection=&quot;{{{chest-protection|}}}&quot; data-chest-fire-protection=&quot;{{{chest-fire-protection|}}}&quot; data-chest-blast-protection=&quot;{{{chest-blast-protection|}}}&quot; data-chest-projectile-protection=&quot;{{{chest-projectile-protection|}}}&quot; data-chest-feather-falling=&quot;{{{chest-feather-falling|}}}&quot; data-chest-unbreaking=&quot;{{{chest-unbreaking|}}}&quot; data-chest-frost-walker=&quot;{{{chest-frost-walker|}}}&quot; data-legs=&quot;{{{legs|}}}&quot; data-legs-protection=&quot;{{{legs-protection|}}}&quot; data-legs-fire-protection=&quot;{{{legs-fire-protection|}}}&quot; data-legs-blast-protection=&quot;{{{legs-blast-protection|}}}&quot; data-legs-projectile-protection=&quot;{{{legs-projectile-protection|}}}&quot; data-legs-feather-falling=&quot;{{{legs-feather-falling|}}}&quot; data-legs-unbreaking=&quot;{{{legs-unbreaking|}}}&quot; data-legs-frost-walker=&quot;{{{legs-frost-walker|}}}&quot; data-feet=&quot;{{{feet|}}}&quot; data-feet-protection=&quot;{{{feet-protection|}}}&quot; data-feet-fire-protection=&quot;{{{feet-fire-protection|}}}&quot; data-feet-blast-protection=&quot;{{{feet-blast-protection|}}}&quot; data-feet-projectile-protection=&quot;{{{feet-projectile-protection|}}}&quot; data-feet-feather-falling=&quot;{{{feet-feather-falling|}}}&quot; data-feet-unbreaking=&quot;{{{feet-unbreaking|}}}&quot; data-feet-frost-walker=&quot;{{{feet-frost-walker|}}}&quot; data-armor=&quot;{{{armor|}}}&quot; data-toughness=&quot;{{{toughness|}}}&quot; data-resistance=&quot;{{{resistance|}}}&quot; data-health=&quot;{{{health|}}}&quot; data-absorption=&quot;{{{absorption|}}}&quot; data-fire-resistance=&quot;{{{fire-resistance|}}}&quot; data-blocking=&quot;{{{blocking|}}}&quot; data-totem=&quot;{{{totem|}}}&quot; data-attack=&quot;{{{attack|}}}&quot; data-damage=&quot;{{{damage|}}}&quot; data-type=&quot;{{{type|}}}&quot; data-by-mob=&quot;{{{by-mob|}}}&quot; data-previous=&quot;{{{previous|}}}&quot; data-breach=&quot;{{{breach|}}}&quot; data-threat=&quot;{{{threat|}}}&quot; data-weapon=&quot;{{{weapon|}}}&quot; data-height=&quot;{{{height|}}}&quot; data-sharpness=&quot;{{{sharpness|}}}&quot; data-strength=&quot;{{{strength|}}}&quot; data-weakness=&quot;{{{weakness|}}}&quot; data-critical=&quot;{{{critical|}}}&quot; data-charge=&quot;{{{charge|}}}&quot; data-density=&quot;{{{density|}}}&quot; data-surface=&quot;{{{surface|}}}&quot; data-jump-boost=&quot;{{{jump-boost|}}}&quot; data-power=&quot;{{{power|}}}&quot; data-distance=&quot;{{{distance|}}}&quot; data-cover=&quot;{{{cover|}}}&quot; data-difficulty=&quot;{{{difficulty|}}}&quot; data-name-1=&quot;{{{name-1|}}}&quot; data-loadout-2=&quot;{{{loadout-2|}}}&quot; data-name-2=&quot;{{{name-2|}}}&quot; data-loadout-3=&quot;{{{loadout-3|}}}&quot; data-name-3=&quot;{{{name-3|}}}&quot; data-loadout-4=&quot;{{{loadout-4|}}}&quot; data-name-4=&quot;{{{name-4|}}}&quot; data-threats=&quot;{{{threats|}}}&quot; data-owned-head=&quot;{{{owned-head|}}}&quot; data-owned-chest=&quot;{{{owned-chest|}}}&quot; data-owned-legs=&quot;{{{owned-legs|}}}&quot; data-owned-feet=&quot;{{{owned-feet|}}}&quot; data-view=&quot;{{{view|}}}&quot; data-inputs=&quot;{{{inputs|}}}&quot; data-lang=&quot;{{{lang|}}}&quot; data-site=&quot;{{{site|}}}&quot;&gt;{{{fallback|This calculator needs JavaScript.}}}&lt;/div&gt;&lt;/includeonly&gt;&lt;noinclude&gt;{{Armorlab armor/doc}}&lt;/noinclude&gt;</text>
</revision></page>
<page><title>Template:Armorlab armor/doc</title><revision>
<timestamp>2026-12-25T19:40:06Z</timestamp><contributor><username>Armorlab</username></contributor>
<model>wikitext</model><text xml:space="preserve">Shows Armorlab's armor calculator. Every parameter is optional.

 &lt;nowiki&gt;{{Armorlab armor|material=diamond|protection=4}}&lt;/nowiki&gt;

Add &lt;code&gt;view=compact&lt;/code&gt; for the result with a few inputs, or &lt;code&gt;view=table&lt;/code&gt; for its table alone.

== Installing ==
# Add this line to [[MediaWiki:Gadgets-definition]]: &lt;code&gt;&lt;nowiki&gt;* armorlab[ResourceLoader|default|targets=desktop,mobile|dependencies=mediawiki.util]|armorlab-site.js|armorlab.js&lt;/nowiki&gt;&lt;/code&gt;
# Put the address of your Armorlab site in [[MediaWiki:Gadget-armorlab-site.js]]. With no site, import &lt;code&gt;armorlab-single-file.xml&lt;/code&gt; instead.

== Parameters ==
{| class=&quot;wikitable&quot;
! Name !! Meaning !! Accepts
|-
| &lt;code&gt;edition&lt;/code&gt; || Edition || 26.2, 1.8.9
|-
| &lt;code&gt;material&lt;/code&gt; || Armor || none, leather, copper, golden, chainmail, iron, diamond, netherite, turtle, elytra, carved_pumpkin
|-
| &lt;code&gt;protection&lt;/code&gt; || Protection || 0 to 255
|-
| &lt;code&gt;fire-protection&lt;/code&gt; || Fire Protection || 0 to 255
|-
| &lt;code&gt;blast-protection&lt;/code&gt; || Blast Protection || 0 to 255
|-
| &lt;code&gt;projectile-protection&lt;/code&gt; || Projectile Protection || 0 to 255
|-
| &lt;code&gt;feather-falling&lt;/code&gt; || Feather Falling || 0 to 255
|-
| &lt;code&gt;unbreaking&lt;/code&gt; || Unbreaking || 0 to 255
|-
| &lt;code&gt;frost-walker&lt;/code&gt; || Frost Walker || 0 to 255
|-
| &lt;code&gt;head&lt;/code&gt; || Helmet || none, leather, copper, golden, chainmail, iron, diamond, netherite, turtle, carved_pumpkin
|-
| &lt;code&gt;head-protection&lt;/code&gt; || Helmet: Protection || 0 to 255
|-
| &lt;code&gt;head-fire-protection&lt;/code&gt; || Helmet: Fire Protection || 0 to 255
|-
| &lt;code&gt;head-blast-protection&lt;/code&gt; || Helmet: Blast Protection || 0 to 255
|-
| &lt;code&gt;head-projectile-protection&lt;/code&gt; || Helmet: Projectile Protection || 0 to 255
|-
| &lt;code&gt;head-feather-falling&lt;/code&gt; || Helmet: Feather Falling || 0 to 255
|-
| &lt;code&gt;head-unbreaking&lt;/code&gt; || Helmet: Unbreaking || 0 to 255
|-
| &lt;code&gt;head-frost-walker&lt;/code&gt; || Helmet: Frost Walker || 0 to 255
|-
| &lt;code&gt;chest&lt;/code&gt; || Chestplate || none, leather, copper, golden, chainmail, iron, diamond, netherite, elytra
|-
| &lt;code&gt;chest-protection&lt;/code&gt; || Chestplate: Protection || 0 to 255
|-
| &lt;code&gt;chest-fire-protection&lt;/code&gt; || Chestplate: Fire Protection || 0 to 255
|-
| &lt;code&gt;chest-blast-protection&lt;/code&gt; || Chestplate: Blast Protection || 0 to 255
|-
| &lt;code&gt;chest-projectile-protection&lt;/code&gt; || Chestplate: Projectile Protection || 0 to 255
|-
| &lt;code&gt;chest-feather-falling&lt;/code&gt; || Chestplate: Feather Falling || 0 to 255
|-
| &lt;code&gt;chest-unbreaking&lt;/code&gt; || Chestplate: Unbreaking || 0 to 255
|-
| &lt;code&gt;chest-frost-walker&lt;/code&gt; || Chestplate: Frost Walker || 0 to 255
|-
| &lt;code&gt;legs&lt;/code&gt; || Leggings || none, leather, copper, golden, chainmail, iron, diamond, netherite
|-
| &lt;code&gt;legs-protection&lt;/code&gt; || Leggings: Protection || 0 to 255
|-
| &lt;code&gt;legs-fire-protection&lt;/code&gt; || Leggings: Fire Protection || 0 to 255
|-
| &lt;code&gt;legs-blast-protection&lt;/code&gt; || Leggings: Blast Protection || 0 to 255
|-
| &lt;code&gt;legs-projectile-protection&lt;/code&gt; || Leggings: Projectile Protection || 0 to 255
|-
| &lt;code&gt;legs-feather-falling&lt;/code&gt; || Leggings: Feather Falling || 0 to 255
|-
| &lt;code&gt;legs-unbreaking&lt;/code&gt; || Leggings: Unbreaking || 0 to 255
|-
| &lt;code&gt;legs-frost-walker&lt;/code&gt; || Leggings: Frost Walker || 0 to 255
|-
| &lt;code&gt;feet&lt;/code&gt; || Boots || none, leather, copper, golden, chainmail, iron, diamond, netherite
|-
| &lt;code&gt;feet-protection&lt;/code&gt; || Boots: Protection || 0 to 255
|-
| &lt;code&gt;feet-fire-protection&lt;/code&gt; || Boots: Fire Protection || 0 to 255
|-
| &lt;code&gt;feet-blast-protection&lt;/code&gt; || Boots: Blast Protection || 0 to 255
|-
| &lt;code&gt;feet-projectile-protection&lt;/code&gt; || Boots: Projectile Protection || 0 to 255
|-
| &lt;code&gt;feet-feather-falling&lt;/code&gt; || Boots: Feather Falling || 0 to 255
|-
| &lt;code&gt;feet-unbreaking&lt;/code&gt; || Boots: Unbreaking || 0 to 255
|-
| &lt;code&gt;feet-frost-walker&lt;/code&gt; || Boots: Frost Walker || 0 to 255
|-
| &lt;code&gt;armor&lt;/code&gt; || Armor total || 0 to 1024
|-
| &lt;code&gt;toughness&lt;/code&gt; || Toughness total || 0 to 1024
|-
| &lt;code&gt;resistance&lt;/code&gt; || Resistance || 0 to 255
|-
| &lt;code&gt;health&lt;/code&gt; || Health || 0.001 to 1024
|-
| &lt;code&gt;absorption&lt;/code&gt; || Absorption || 0 to 2048
|-
| &lt;code&gt;fire-resistance&lt;/code&gt; || Fire Resistance || true, false
|-
| &lt;code&gt;blocking&lt;/code&gt; || Shield raised toward the hit || true, false
|-
| &lt;code&gt;totem&lt;/code&gt; || Totem of Undying in hand || true, false
|-
| &lt;code&gt;attack&lt;/code&gt; || Kind of attack || hit, threat, melee, fall, explosion
|-
| &lt;code&gt;damage&lt;/code&gt; || Damage || 0 to 1000000
|-
| &lt;code&gt;type&lt;/code&gt; || Damage type || arrow, bad_respawn_point, cactus, campfire, cramming, dragon_breath, drown, dry_out, ender_pearl, explosion, fall, falling_anvil, falling_block, falling_stalactite, fireball, fireworks, fly_into_wall, freeze, generic, generic_kill, hot_floor, in_fire, in_wall, indirect_magic, lava, lightning_bolt, mace_smash, magic, mob_attack, mob_attack_no_aggro, mob_projectile, on_fire, out_of_world, outside_border, player_attack, player_explosion, sonic_boom, spear, spit, stalagmite, starve, sting, sulfur_cube_hot, sweet_berry_bush, thorns, thrown, trident, unattributed_fireball, wind_charge, wither, wither_skull
|-
| &lt;code&gt;by-mob&lt;/code&gt; || A mob deals it, so difficulty applies || true, false
|-
| &lt;code&gt;previous&lt;/code&gt; || Previous hit || 0 to 1000000
|-
| &lt;code&gt;breach&lt;/code&gt; || Breach || 0 to 255
|-
| &lt;code&gt;threat&lt;/code&gt; || Threat || warden_melee, warden_sonic_boom, creeper, charged_creeper, tnt, end_crystal, bed_or_respawn_anchor, wither_spawn, ghast_explosion, wither_skull_explosion, ghast_fireball_impact, blaze_fireball, wither_skull, ender_dragon_head, ender_dragon_wing, dragon_fireball_cloud, dragon_breath_cloud, vindicator, piglin_brute, ravager, ravager_roar, vex, evoker_fangs, wither_skeleton, zombified_piglin, piglin, enderman, blaze, zombie, husk, drowned, spider, cave_spider, polar_bear, creaking, wolf, phantom, slime_large, magma_cube_large, iron_golem, hoglin, zoglin, drowned_trident, shulker_bullet, breeze_wind_charge, witch_harming, skeleton_arrow, pillager_arrow, guardian_beam, elder_guardian_beam, lava, fire, soul_fire, burning, campfire, soul_campfire, magma_block, cactus, sweet_berry_bush, lightning, ender_pearl, drowning, suffocation, cramming, freezing, void, starving, poison_1, wither_1, falling_anvil_max, falling_stalactite_max, player_bow_full, player_bow_full_power_5, player_crossbow
|-
| &lt;code&gt;weapon&lt;/code&gt; || Weapon || wooden_sword, golden_sword, stone_sword, copper_sword, iron_sword, diamond_sword, netherite_sword, wooden_axe, golden_axe, stone_axe, copper_axe, iron_axe, diamond_axe, netherite_axe, mace, trident, wooden_spear, golden_spear, stone_spear, copper_spear, iron_spear, diamond_spear, netherite_spear, wooden_pickaxe, golden_pickaxe, stone_pickaxe, copper_pickaxe, iron_pickaxe, diamond_pickaxe, netherite_pickaxe, wooden_shovel, golden_shovel, stone_shovel, copper_shovel, iron_shovel, diamond_shovel, netherite_shovel, wooden_hoe, golden_hoe, stone_hoe, copper_hoe, iron_hoe, diamond_hoe, netherite_hoe, hand
|-
| &lt;code&gt;height&lt;/code&gt; || Height (blocks) || 0 to 100000
|-
| &lt;code&gt;sharpness&lt;/code&gt; || Sharpness || 0 to 255
|-
| &lt;code&gt;strength&lt;/code&gt; || Strength || 0 to 255
|-
| &lt;code&gt;weakness&lt;/code&gt; || Weakness || 0 to 255
|-
| &lt;code&gt;critical&lt;/code&gt; || Critical hit || true, false
|-
| &lt;code&gt;charge&lt;/code&gt; || Charge (%) || 0 to 100
|-
| &lt;code&gt;density&lt;/code&gt; || Density || 0 to 255
|-
| &lt;code&gt;surface&lt;/code&gt; || Lands on || ground, hay_block, honey_block, bed, slime_block, powder_snow, stalagmite
|-
| &lt;code&gt;jump-boost&lt;/code&gt; || Jump Boost || 0 to 255
|-
| &lt;code&gt;power&lt;/code&gt; || Power || 0.1 to 128
|-
| &lt;code&gt;distance&lt;/code&gt; || Distance (blocks) || 0 to 100000
|-
| &lt;code&gt;cover&lt;/code&gt; || Cover (%) || 0 to 100
|-
| &lt;code&gt;difficulty&lt;/code&gt; || Difficulty || peaceful, easy, normal, hard
|-
| &lt;code&gt;name-1&lt;/code&gt; || name-1 || Text
|-
| &lt;code&gt;loadout-2&lt;/code&gt; || loadout-2 || A list. Set it in the calculator, and press Embed.
|-
| &lt;code&gt;name-2&lt;/code&gt; || name-2 || Text
|-
| &lt;code&gt;loadout-3&lt;/code&gt; || loadout-3 || A list. Set it in the calculator, and press Embed.
|-
| &lt;code&gt;name-3&lt;/code&gt; || name-3 || Text
|-
| &lt;code&gt;loadout-4&lt;/code&gt; || loadout-4 || A list. Set it in the calculator, and press Embed.
|-
| &lt;code&gt;name-4&lt;/code&gt; || name-4 || Text
|-
| &lt;code&gt;threats&lt;/code&gt; || Threats || A list. Set it in the calculator, and press Embed.
|-
| &lt;code&gt;owned-head&lt;/code&gt; || owned-head || A list. Set it in the calculator, and press Embed.
|-
| &lt;code&gt;owned-chest&lt;/code&gt; || owned-chest || A list. Set it in the calculator, and press Embed.
|-
| &lt;code&gt;owned-legs&lt;/code&gt; || owned-legs || A list. Set it in the calculator, and press Embed.
|-
| &lt;code&gt;owned-feet&lt;/code&gt; || owned-feet || A list. Set it in the calculator, and press Embed.
|-
| &lt;code&gt;view&lt;/code&gt; || view || full, compact, table
|-
| &lt;code&gt;inputs&lt;/code&gt; || inputs || For the compact view, parameter names separated by commas, or none
|-
| &lt;code&gt;lang&lt;/code&gt; || lang || A language code. By default the page's.
|-
| &lt;code&gt;site&lt;/code&gt; || site || The address of an Armorlab site, for the link to the full page.
|-
| &lt;code&gt;fallback&lt;/code&gt; || fallback || What shows until the calculator is ready, and if it fails.
|}</text>
</revision></page>
<page><title>Template:Armorlab durability</title><revision>
<timestamp>2026-12-25T19:40:06Z</timestamp><contributor><username>Armorlab</username></contributor>
<model>wikitext</model><text xml:space="preserve">&lt;includeonly&gt;&lt;div class=&quot;armorlab&quot; data-tool=&quot;durability&quot; data-item=&quot;{{{item|}}}&quot; data-use=&quot;{{{use|}}}&quot; data-durability=&quot;{{{durability|}}}&quot; data-is-armor=&quot;{{{is-armor|}}}&quot; data-damage=&quot;{{{damage|}}}&quot; data-percent=&quot;{{{percent|}}}&quot; data-unbreaking=&quot;{{{unbreaking|}}}&quot; data-infinity=&quot;{{{infinity|}}}&quot; data-single-use=&quot;{{{single-use|}}}&quot; data-amount=&quot;{{{amount|}}}&quot; data-percents=&quot;{{{percents|}}}&quot; data-uses=&quot;{{{uses|}}}&quot; data-runs=&quot;{{{runs|}}}&quot; data-seed=&quot;{{{seed|}}}&quot; data-percent-global=&quot;{{{percent-global|}}}&quot; data-infinity-global=&quot;{{{infinity-global|}}}&quot; data-single-use-global=&quot;{{{single-use-global|}}}&quot; data-percent-weapons=&quot;{{{percent-weapons|}}}&quot; data-infinity-weapons=&quot;{{{infinity-weapons|}}}&quot; data-single-use-weapons=&quot;{{{single-use-weapons|}}}&quot; data-percent-swords=&quot;{{{percent-swords|}}}&quot; data-infinity-swords=&quot;{{{infinity-swords|}}}&quot; data-single-use-swords=&quot;{{{single-use-swords|}}}&quot; data-percent-spears=&quot;{{{percent-spears|}}}&quot; data-infinity-spears=&quot;{{{infinity-spears|}}}&quot; data-single-use-spears=&quot;{{{single-use-spears|}}}&quot; data-percent-tridents=&quot;{{{percent-tridents|}}}&quot; data-infinity-tridents=&quot;{{{infinity-tridents|}}}&quot; data-single-use-tridents=&quot;{{{single-use-tridents|}}}&quot; data-percent-maces=&quot;{{{percent-maces|}}}&quot; data-infinity-maces=&quot;{{{infinity-maces|}}}&quot; data-single-use-maces=&quot;{{{single-use-maces|}}}&quot; data-percent-bows=&quot;{{{percent-bows|}}}&quot; data-infinity-bows=&quot;{{{infinity-bows|}}}&quot; data-single-use-bows=&quot;{{{single-use-bows|}}}&quot; data-percent-crossbows=&quot;{{{percent-crossbows|}}}&quot; data-infinity-crossbows=&quot;{{{infinity-crossbows|}}}&quot; data-single-use-crossbows=&quot;{{{single-use-crossbows|}}}&quot; data-percent-tools=&quot;{{{percent-tools|}}}&quot; data-infinity-tools=&quot;{{{infinity-tools|}}}&quot; data-single-use-tools=&quot;{{{single-use-tools|}}}&quot; data-percent-pickaxes=&quot;{{{percent-pickaxes|}}}&quot; data-infinity-pickaxes=&quot;{{{infinity-pickaxes|}}}&quot; data-single-use-pickaxes=&quot;{{{single-use-pickaxes|}}}&quot; data-percent-axes=&quot;{{{percent-axes|}}}&quot; data-infinity-axes=&quot;{{{infinity-axes|}}}&quot; data-single-use-axes=&quot;{{{single-use-axes|}}}&quot; data-percent-shovels=&quot;{{{percent-shovels|}}}&quot; data-infinity-shovels=&quot;{{{infinity-shovels|}}}&quot; data-single-use-shovels=&quot;{{{single-use-shovels|}}}&quot; data-percent-hoes=&quot;{{{percent-hoes|}}}&quot; data-infinity-hoes=&quot;{{{infinity-hoes|}}}&quot; data-single-use-hoes=&quot;{{{single-use-hoes|}}}&quot; data-percent-shears=&quot;{{{percent-shears|}}}&quot; data-infinity-shears=&quot;{{{infinity-shears|}}}&quot; data-single-use-shears=&quot;{{{single-use-shears|}}}&quot; data-percent-fishing-rods=&quot;{{{percent-fishing-rods|}}}&quot; data-infinity-fishing-rods=&quot;{{{infinity-fishing-rods|}}}&quot; data-single-use-fishing-rods=&quot;{{{single-use-fishing-rods|}}}&quot; data-percent-brushes=&quot;{{{percent-brushes|}}}&quot; data-infinity-brushes=&quot;{{{infinity-brushes|}}}&quot; data-single-use-brushes=&quot;{{{single-use-brushes|}}}&quot; data-percent-flint-and-steel=&quot;{{{percent-flint-and-steel|}}}&quot; data-infinity-flint-and-steel=&quot;{{{infinity-flint-and-steel|}}}&quot; data-single-use-flint-and-steel=&quot;{{{single-use-flint-and-steel|}}}&quot; data-percent-armor=&quot;{{{percent-armor|}}}&quot; data-infinity-armor=&quot;{{{infinity-armor|}}}&quot; data-single-use-armor=&quot;{{{single-use-armor|}}}&quot; data-percent-helmets=&quot;{{{percent-helmets|}}}&quot; data-infinity-helmets=&quot;{{{infinity-helmets|}}}&quot; data-single-use-helmets=&quot;{{{single-use-helmets|}}}&quot; data-percent-chestplates=&quot;{{{percent-chestplates|}}}&quot; data-infinity-chestplates=&quot;{{{infinity-chestplates|}}}&quot; data-single-use-chestplates=&quot;{{{single-use-chestplates|}}}&quot; data-percent-leggings=&quot;{{{percent-leggings|}}}&quot; data-infinity-leggings=&quot;{{{infinity-leggings|}}}&quot; data-single-use-leggings=&quot;{{{single-use-leggings|}}}&quot; data-percent-boots=&quot;{{{percent-boots|}}}&quot; data-infinity-boots=&quot;{{{infinity-boots|}}}&quot; data-single-use-boots=&quot;{{{single-use-boots|}}}&quot; data-percent-shields=&quot;{{{percent-shields|}}}&quot; data-infinity-shields=&quot;{{{infinity-shields|}}}&quot; data-single-use-shields=&quot;{{{single-use-shields|}}}&quot; data-percent-elytra=&quot;{{{percent-elytra|}}}&quot; data-infinity-elytra=&quot;{{{infinity-elytra|}}}&quot; data-single-use-elytra=&quot;{{{single-use-elytra|}}}&quot; data-view=&quot;{{{view|}}}&quot; data-inputs=&quot;{{{inputs|}}}&quot; data-lang=&quot;{{{lang|}}}&quot; data-site=&quot;{{{site|}}}&quot;&gt;{{{fallback|This calculator needs JavaScript.}}}&lt;/div&gt;&lt;/includeonly&gt;&lt;noinclude&gt;{{Armorlab durability/doc}}&lt;/noinclude&gt;</text>
</revision></page>
<page><title>Template:Armorlab durability/doc</title><revision>
<timestamp>2026-12-25T19:40:06Z</timestamp><contributor><username>Armorlab</username></contributor>
<model>wikitext</model><text xml:space="preserve">Shows Armorlab's durability calculator. Every parameter is optional.

 &lt;nowiki&gt;{{Armorlab durability|item=diamond_axe|percent=500}}&lt;/nowiki&gt;

Add &lt;code&gt;view=compact&lt;/code&gt; for the result with a few inputs, or &lt;code&gt;view=table&lt;/code&gt; for its table alone.

== Installing ==
# Add this line to [[MediaWiki:Gadgets-definition]]: &lt;code&gt;&lt;nowiki&gt;* armorlab[ResourceLoader|default|targets=desktop,mobile|dependencies=mediawiki.util]|armorlab-site.js|armorlab.js&lt;/nowiki&gt;&lt;/code&gt;
# Put the address of your Armorlab site in [[MediaWiki:Gadget-armorlab-site.js]]. With no site, import &lt;code&gt;armorlab-single-file.xml&lt;/code&gt; instead.

== Parameters ==
{| class=&quot;wikitable&quot;
! Name !! Meaning !! Accepts
|-
| &lt;code&gt;item&lt;/code&gt; || Item || wooden_pickaxe, golden_pickaxe, stone_pickaxe, copper_pickaxe, iron_pickaxe, diamond_pickaxe, netherite_pickaxe, wooden_axe, golden_axe, stone_axe, copper_axe, iron_axe, diamond_axe, netherite_axe, wooden_shovel, golden_shovel, stone_shovel, copper_shovel, iron_shovel, diamond_shovel, netherite_shovel, wooden_hoe, golden_hoe, stone_hoe, copper_hoe, iron_hoe, diamond_hoe, netherite_hoe, wooden_sword, golden_sword, stone_sword, copper_sword, iron_sword, diamond_sword, netherite_sword, wooden_spear, golden_spear, stone_spear, copper_spear, iron_spear, diamond_spear, netherite_spear, leather_helmet, golden_helmet, copper_helmet, chainmail_helmet, iron_helmet, turtle_helmet, diamond_helmet, netherite_helmet, leather_chestplate, golden_chestplate, copper_chestplate, chainmail_chestplate, iron_chestplate, diamond_chestplate, netherite_chestplate, leather_leggings, golden_leggings, copper_leggings, chainmail_leggings, iron_leggings, diamond_leggings, netherite_leggings, leather_boots, golden_boots, copper_boots, chainmail_boots, iron_boots, diamond_boots, netherite_boots, elytra, shield, mace, trident, bow, crossbow, fishing_rod, shears, flint_and_steel, brush, carrot_on_a_stick, warped_fungus_on_a_stick, wolf_armor, custom
|-
| &lt;code&gt;use&lt;/code&gt; || Kind of use || One of the item's uses. A wrong one lists them.
|-
| &lt;code&gt;durability&lt;/code&gt; || Durability left || 1 to 1000000
|-
| &lt;code&gt;is-armor&lt;/code&gt; || It is a piece of armor || true, false
|-
| &lt;code&gt;damage&lt;/code&gt; || Damage || 0 to 1000000
|-
| &lt;code&gt;percent&lt;/code&gt; || Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;unbreaking&lt;/code&gt; || Unbreaking || 0 to 255
|-
| &lt;code&gt;infinity&lt;/code&gt; || Infinity || true, false
|-
| &lt;code&gt;single-use&lt;/code&gt; || Single use || true, false
|-
| &lt;code&gt;amount&lt;/code&gt; || Wear per use || 0 to 2147483647
|-
| &lt;code&gt;percents&lt;/code&gt; || Add percents to the matrix || A list. Set it in the calculator, and press Embed.
|-
| &lt;code&gt;uses&lt;/code&gt; || Uses to reach || 1 to 100000000000000
|-
| &lt;code&gt;runs&lt;/code&gt; || Lifetimes || 1 to 1000000
|-
| &lt;code&gt;seed&lt;/code&gt; || Seed || 0 to 999999999999999
|-
| &lt;code&gt;percent-global&lt;/code&gt; || Everything: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-global&lt;/code&gt; || Everything: Infinity || true, false
|-
| &lt;code&gt;single-use-global&lt;/code&gt; || Everything: Single use || true, false
|-
| &lt;code&gt;percent-weapons&lt;/code&gt; || Weapons: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-weapons&lt;/code&gt; || Weapons: Infinity || true, false
|-
| &lt;code&gt;single-use-weapons&lt;/code&gt; || Weapons: Single use || true, false
|-
| &lt;code&gt;percent-swords&lt;/code&gt; || Swords: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-swords&lt;/code&gt; || Swords: Infinity || true, false
|-
| &lt;code&gt;single-use-swords&lt;/code&gt; || Swords: Single use || true, false
|-
| &lt;code&gt;percent-spears&lt;/code&gt; || Spears: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-spears&lt;/code&gt; || Spears: Infinity || true, false
|-
| &lt;code&gt;single-use-spears&lt;/code&gt; || Spears: Single use || true, false
|-
| &lt;code&gt;percent-tridents&lt;/code&gt; || Tridents: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-tridents&lt;/code&gt; || Tridents: Infinity || true, false
|-
| &lt;code&gt;single-use-tridents&lt;/code&gt; || Tridents: Single use || true, false
|-
| &lt;code&gt;percent-maces&lt;/code&gt; || Maces: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-maces&lt;/code&gt; || Maces: Infinity || true, false
|-
| &lt;code&gt;single-use-maces&lt;/code&gt; || Maces: Single use || true, false
|-
| &lt;code&gt;percent-bows&lt;/code&gt; || Bows: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-bows&lt;/code&gt; || Bows: Infinity || true, false
|-
| &lt;code&gt;single-use-bows&lt;/code&gt; || Bows: Single use || true, false
|-
| &lt;code&gt;percent-crossbows&lt;/code&gt; || Crossbows: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-crossbows&lt;/code&gt; || Crossbows: Infinity || true, false
|-
| &lt;code&gt;single-use-crossbows&lt;/code&gt; || Crossbows: Single use || true, false
|-
| &lt;code&gt;percent-tools&lt;/code&gt; || Tools: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-tools&lt;/code&gt; || Tools: Infinity || true, false
|-
| &lt;code&gt;single-use-tools&lt;/code&gt; || Tools: Single use || true, false
|-
| &lt;code&gt;percent-pickaxes&lt;/code&gt; || Pickaxes: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-pickaxes&lt;/code&gt; || Pickaxes: Infinity || true, false
|-
| &lt;code&gt;single-use-pickaxes&lt;/code&gt; || Pickaxes: Single use || true, false
|-
| &lt;code&gt;percent-axes&lt;/code&gt; || Axes: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-axes&lt;/code&gt; || Axes: Infinity || true, false
|-
| &lt;code&gt;single-use-axes&lt;/code&gt; || Axes: Single use || true, false
|-
| &lt;code&gt;percent-shovels&lt;/code&gt; || Shovels: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-shovels&lt;/code&gt; || Shovels: Infinity || true, false
|-
| &lt;code&gt;single-use-shovels&lt;/code&gt; || Shovels: Single use || true, false
|-
| &lt;code&gt;percent-hoes&lt;/code&gt; || Hoes: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-hoes&lt;/code&gt; || Hoes: Infinity || true, false
|-
| &lt;code&gt;single-use-hoes&lt;/code&gt; || Hoes: Single use || true, false
|-
| &lt;code&gt;percent-shears&lt;/code&gt; || Shears: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-shears&lt;/code&gt; || Shears: Infinity || true, false
|-
| &lt;code&gt;single-use-shears&lt;/code&gt; || Shears: Single use || true, false
|-
| &lt;code&gt;percent-fishing-rods&lt;/code&gt; || Fishing rods: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-fishing-rods&lt;/code&gt; || Fishing rods: Infinity || true, false
|-
| &lt;code&gt;single-use-fishing-rods&lt;/code&gt; || Fishing rods: Single use || true, false
|-
| &lt;code&gt;percent-brushes&lt;/code&gt; || Brushes: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-brushes&lt;/code&gt; || Brushes: Infinity || true, false
|-
| &lt;code&gt;single-use-brushes&lt;/code&gt; || Brushes: Single use || true, false
|-
| &lt;code&gt;percent-flint-and-steel&lt;/code&gt; || Flint and steel: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-flint-and-steel&lt;/code&gt; || Flint and steel: Infinity || true, false
|-
| &lt;code&gt;single-use-flint-and-steel&lt;/code&gt; || Flint and steel: Single use || true, false
|-
| &lt;code&gt;percent-armor&lt;/code&gt; || Armor: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-armor&lt;/code&gt; || Armor: Infinity || true, false
|-
| &lt;code&gt;single-use-armor&lt;/code&gt; || Armor: Single use || true, false
|-
| &lt;code&gt;percent-helmets&lt;/code&gt; || Helmets: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-helmets&lt;/code&gt; || Helmets: Infinity || true, false
|-
| &lt;code&gt;single-use-helmets&lt;/code&gt; || Helmets: Single use || true, false
|-
| &lt;code&gt;percent-chestplates&lt;/code&gt; || Chestplates: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-chestplates&lt;/code&gt; || Chestplates: Infinity || true, false
|-
| &lt;code&gt;single-use-chestplates&lt;/code&gt; || Chestplates: Single use || true, false
|-
| &lt;code&gt;percent-leggings&lt;/code&gt; || Leggings: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-leggings&lt;/code&gt; || Leggings: Infinity || true, false
|-
| &lt;code&gt;single-use-leggings&lt;/code&gt; || Leggings: Single use || true, false
|-
| &lt;code&gt;percent-boots&lt;/code&gt; || Boots: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-boots&lt;/code&gt; || Boots: Infinity || true, false
|-
| &lt;code&gt;single-use-boots&lt;/code&gt; || Boots: Single use || true, false
|-
| &lt;code&gt;percent-shields&lt;/code&gt; || Shields: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-shields&lt;/code&gt; || Shields: Infinity || true, false
|-
| &lt;code&gt;single-use-shields&lt;/code&gt; || Shields: Single use || true, false
|-
| &lt;code&gt;percent-elytra&lt;/code&gt; || Elytra: Mod's percent || -1 to 2147483647
|-
| &lt;code&gt;infinity-elytra&lt;/code&gt; || Elytra: Infinity || true, false
|-
| &lt;code&gt;single-use-elytra&lt;/code&gt; || Elytra: Single use || true, false
|-
| &lt;code&gt;view&lt;/code&gt; || view || full, compact, table
|-
| &lt;code&gt;inputs&lt;/code&gt; || inputs || For the compact view, parameter names separated by commas, or none
|-
| &lt;code&gt;lang&lt;/code&gt; || lang || A language code. By default the page's.
|-
| &lt;code&gt;site&lt;/code&gt; || site || The address of an Armorlab site, for the link to the full page.
|-
| &lt;code&gt;fallback&lt;/code&gt; || fallback || What shows until the calculator is ready, and if it fails.
|}</text>
</revision></page>
<page><title>Template:Armorlab tooltip</title><revision>
<timestamp>2026-12-25T19:40:06Z</timestamp><contributor><username>Armorlab</username></contributor>
<model>wikitext</model><text xml:space="preserve">&lt;includeonly&gt;&lt;div class=&quot;armorlab&quot; data-tool=&quot;tooltip&quot; data-armor=&quot;{{{armor|}}}&quot; data-level=&quot;{{{level|}}}&quot; data-difficulty=&quot;{{{difficulty|}}}&quot; data-stock-percent=&quot;{{{stock-percent|}}}&quot; data-effectiveness=&quot;{{{effectiveness|}}}&quot; data-health=&quot;{{{health|}}}&quot; data-target=&quot;{{{target|}}}&quot; data-damage=&quot;{{{damage|}}}&quot; data-penetration=&quot;{{{penetration|}}}&quot; data-over-time=&quot;{{{over-time|}}}&quot; data-view=&quot;{{{view|}}}&quot; data-inputs=&quot;{{{inputs|}}}&quot; data-lang=&quot;{{{lang|}}}&quot; data-site=&quot;{{{site|}}}&quot;&gt;{{{fallback|This calculator needs JavaScript.}}}&lt;/div&gt;&lt;/includeonly&gt;&lt;noinclude&gt;{{Armorlab tooltip/doc}}&lt;/noinclude&gt;</text>
</revision></page>
<page><title>Template:Armorlab tooltip/doc</title><revision>
<timestamp>2026-12-25T19:40:06Z</timestamp><contributor><username>Armorlab</username></contributor>
<model>wikitext</model><text xml:space="preserve">Shows Armorlab's tooltip calculator. Every parameter is optional.

 &lt;nowiki&gt;{{Armorlab tooltip|armor=1400|level=50|difficulty=hard}}&lt;/nowiki&gt;

Add &lt;code&gt;view=compact&lt;/code&gt; for the result with a few inputs, or &lt;code&gt;view=table&lt;/code&gt; for its table alone.

== Installing ==
# Add this line to [[MediaWiki:Gadgets-definition]]: &lt;code&gt;&lt;nowiki&gt;* armorlab[ResourceLoader|default|targets=desktop,mobile|dependencies=mediawiki.util]|armorlab-site.js|armorlab.js&lt;/nowiki&gt;&lt;/code&gt;
# Put the address of your Armorlab site in [[MediaWiki:Gadget-armorlab-site.js]]. With no site, import &lt;code&gt;armorlab-single-file.xml&lt;/code&gt; instead.

== Parameters ==
{| class=&quot;wikitable&quot;
! Name !! Meaning !! Accepts
|-
| &lt;code&gt;armor&lt;/code&gt; || Armor || 0 to 1000000
|-
| &lt;code&gt;level&lt;/code&gt; || Level || 1 to 60
|-
| &lt;code&gt;difficulty&lt;/code&gt; || Difficulty || easy, normal, hard, very_hard
|-
| &lt;code&gt;stock-percent&lt;/code&gt; || Percent in your game's tooltip || 0 to 98
|-
| &lt;code&gt;effectiveness&lt;/code&gt; || Effectiveness (modded game) || 0.0001 to 100
|-
| &lt;code&gt;health&lt;/code&gt; || Your health || 0 to 1000000
|-
| &lt;code&gt;target&lt;/code&gt; || Target reduction (%) || 0 to 99.99
|-
| &lt;code&gt;damage&lt;/code&gt; || Damage of a hit || 0 to 1000000
|-
| &lt;code&gt;penetration&lt;/code&gt; || Armor penetration (%) || 0 to 100
|-
| &lt;code&gt;over-time&lt;/code&gt; || It is damage over time || true, false
|-
| &lt;code&gt;view&lt;/code&gt; || view || full, compact, table
|-
| &lt;code&gt;inputs&lt;/code&gt; || inputs || For the compact view, parameter names separated by commas, or none
|-
| &lt;code&gt;lang&lt;/code&gt; || lang || A language code. By default the page's.
|-
| &lt;code&gt;site&lt;/code&gt; || site || The address of an Armorlab site, for the link to the full page.
|-
| &lt;code&gt;fallback&lt;/code&gt; || fallback || What shows until the calculator is ready, and if it fails.
|}</text>
</revision></page>
</mediawiki>
