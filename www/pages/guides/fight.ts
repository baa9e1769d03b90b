import { outlast, timeToKill } from "../../generated/api.js";
import type { Attacker } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import { formula } from "./parts.ts";

const SECOND = 20;

function figures(t: Translator) {
  const kill = (attacker: Attacker, kind: "enderman" | "skeleton") => {
    const { hits, ticks, fullChargeTicks } = timeToKill({ attacker, victim: { kind } });
    return { hits, seconds: t.number((ticks ?? 0) / SECOND), fullChargeTicks };
  };
  const skull = outlast({
    foes: [{ threat: "wither_skull", lasts: 1 }],
    difficulty: "hard",
    naturalRegeneration: false,
  });
  return {
    sword: kill({ weapon: "diamond_sword" }, "enderman"),
    axe: kill({ weapon: "diamond_axe" }, "enderman"),
    patient: kill({ weapon: "stone_sword" }, "skeleton"),
    hasty: kill({ weapon: "stone_sword", every: 12 }, "skeleton"),
    skull: t.number(skull.course.ticks / SECOND),
  };
}

export function en(t: Translator): string {
  const f = figures(t);
  return `<h2>How to use it</h2>
<p>Pick a question at the top. To kill, choose a victim and a weapon. To outlast, choose what attacks you, what you wear and when you heal. For a duel, set up both players. Each fight is played tick by tick, twenty to a second, with the same path of a hit as the <a href="../armor/">armor calculator</a>.</p>
<h2>The formula</h2>
${formula("blow = (weapon + 3 × Strength − 4 × Weakness) × (0.2 + 0.8 × charge²)", "damage = (blow + smash) × 1.5 if critical + charge × enchantment")}
<p>After a hit, a victim ignores any that is no bigger for half a second. Burning, Poison and Wither share those frames.</p>
<h2>Where chance enters</h2>
<p>Critical arrows, Thorns, Unbreaking, some mobs and the Protection of 1.8.9 are rolled. The chart then shows one run, and the odds come from many. The seed is in the link, so a link always gives the same.</p>
<h2>Common traps</h2>
<ul>
<li><b>Fewer hits is not sooner.</b> A diamond axe kills an enderman in ${f.axe.hits} hits and ${f.axe.seconds} s; the sword takes ${f.sword.hits} hits and ${f.sword.seconds} s.</li>
<li><b>A sword needs ${f.patient.fullChargeTicks} ticks.</b> One tick sooner, a stone sword takes ${f.hasty.hits} hits to kill a skeleton instead of ${f.patient.hits}.</li>
<li><b>One hit may not be the end of it.</b> A single Wither skull on Hard kills a bare player who does not heal, ${f.skull} s later.</li>
<li><b>Real fights are slower.</b> Here every attack lands, with no knockback or lag. The rules were read in the game's code, and no whole fight has been compared with a running game.</li>
</ul>`;
}

export function es(t: Translator): string {
  const f = figures(t);
  return `<h2>Cómo se usa</h2>
<p>Elige arriba una pregunta. Para matar, escoge víctima y arma. Para aguantar, escoge qué te ataca, qué llevas y cuándo te curas. Para un duelo, prepara a los dos jugadores. Cada combate se simula tic a tic, veinte por segundo, y cada golpe sigue el mismo camino que en la <a href="../armor/">calculadora de armadura</a>.</p>
<h2>La fórmula</h2>
${formula("golpe = (arma + 3 × Fuerza − 4 × Debilidad) × (0,2 + 0,8 × carga²)", "daño = (golpe + caída) × 1,5 si es crítico + carga × encantamiento")}
<p>Tras un golpe, la víctima ignora durante medio segundo los que no sean mayores. Las quemaduras, el veneno y la descomposición comparten esa invulnerabilidad.</p>
<h2>Cuando hay azar</h2>
<p>Las flechas críticas, Espinas, Irrompibilidad, algunas criaturas y la Protección de la 1.8.9 se sortean. Entonces el gráfico muestra una tirada, y las probabilidades salen de muchas. La semilla va en el enlace, así que un enlace da siempre lo mismo.</p>
<h2>Errores frecuentes</h2>
<ul>
<li><b>Menos golpes no significa menos tiempo.</b> Un hacha de diamante mata a un enderman en ${f.axe.hits} golpes y ${f.axe.seconds} s; la espada, en ${f.sword.hits} golpes y ${f.sword.seconds} s.</li>
<li><b>Una espada necesita ${f.patient.fullChargeTicks} tics.</b> Con un tic menos, la de piedra mata a un esqueleto en ${f.hasty.hits} golpes en vez de ${f.patient.hits}.</li>
<li><b>Un golpe puede no acabar ahí.</b> En Difícil, una sola calavera del Wither mata ${f.skull} s después a un jugador sin armadura que no se cura.</li>
<li><b>Los combates reales son más lentos.</b> Aquí todos los ataques aciertan, sin empuje ni retraso. Las reglas se leyeron en el código del juego, y ningún combate entero se ha comparado con una partida.</li>
</ul>`;
}
