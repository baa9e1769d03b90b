import { chanceOfLasting, durabilityMatrix, itemLifetime } from "../../generated/api.js";
import type { Usage } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import { formula } from "./parts.ts";

function figures(t: Translator) {
  const mean = (usage: Usage): number => itemLifetime(usage).mean ?? 0;
  const axe = itemLifetime({ item: "diamond_axe", percent: 500 });
  const [row] = durabilityMatrix({ percents: [75] });
  const gain = (item: "diamond_axe" | "diamond_chestplate"): string =>
    t.number(mean({ item, unbreaking: 3 }) / mean({ item }));
  return {
    durability: t.number(mean({ item: "diamond_axe" })),
    mean: t.number(axe.mean ?? 0),
    low: t.number(axe.p5 ?? 0),
    high: t.number(axe.p95 ?? 0),
    base: row?.base,
    remainder: row?.remainder,
    extra: t.percent(row?.extraChance ?? 0),
    // An item with one point left lasts 11 uses exactly when the first 10 cost nothing.
    tenFree: t.percent(chanceOfLasting({ durability: 1, percent: 500, uses: 11 })),
    toolGain: gain("diamond_axe"),
    armorGain: gain("diamond_chestplate"),
    quarter: t.number(mean({ item: "diamond_axe", percent: 25 })),
    quarterSimple: t.number(itemLifetime({ item: "diamond_axe", percent: 25 }).ruleOfThumb ?? 0),
  };
}

export function en(t: Translator): string {
  const f = figures(t);
  return `<h2>How to use it</h2>
<p>Pick an item and what you do with it, then set its Unbreaking level. If you play with the Durability Multiplier mod, switch to “With the mod” and type its percent. Server admins can then set every rule in the planner and copy the commands.</p>
<h2>How to read the result</h2>
<p>The large figure is the average number of uses until the item breaks, and the line below is the range that nine items in ten fall in. Both are computed exactly, not sampled. In the matrix, each row is one percent: what a use always costs, the chance of one point more, and how long your item lasts.</p>
<h2>The formula</h2>
${formula("base = 100 × wear ÷ percent, rounded down", "remainder = what that division leaves over", "cost = base, plus 1 with a chance of remainder ÷ percent")}
<p>At 75%, a wear of 1 has base ${f.base} and remainder ${f.remainder}: it always costs ${f.base}, and one more ${f.extra} of the time. At 500% the base is 0 and one use in five costs a point, so a diamond axe with ${f.durability} points lasts <b>${f.mean}</b> uses on average. Unbreaking comes after the mod, and rolls for each point apart.</p>
<h2>Why your saves stay untouched</h2>
<p>The mod scales each bit of wear as it happens and never rewrites an item. Maximum durability stays the same, so a new rule acts at once on every item, anvils and Mending work as usual, and removing the mod leaves nothing behind.</p>
<h2>Why short trials look uneven</h2>
<p>Each use is its own roll, with no memory of the last. At 500%, ten uses in a row cost nothing ${f.tenFree} of the time, and several costly ones in a row are normal too. Over a whole life the luck evens out: nine diamond axes in ten last from ${f.low} to ${f.high} uses. The simulation shows both the streaks and the settling.</p>
<h2>Common traps</h2>
<ul>
<li><b>Unbreaking is weaker on armor.</b> Level III makes a tool last ${f.toolGain} times as long, but a chestplate ${f.armorGain} times. Elytra and shields count as tools.</li>
<li><b>Not every use costs 1.</b> An axe pays 2 for a hit, and armor loses a quarter of the damage, at least 1.</li>
<li><b>The last use can overshoot.</b> At 25% a diamond axe lasts ${f.quarter} uses, not ${f.quarterSimple}.</li>
<li><b>Below 100%, an elytra can be destroyed.</b> It normally stops on its last point, but a larger step can jump past it.</li>
<li><b>Percents replace each other.</b> With 200 on everything and 300 on tools, tools get 300, not 600.</li>
<li><b>These rules need the mod's 1.2.8 or later.</b> In 1.2.12, crossbows ignore the single use rule for all weapons, seemingly by a slip; give them their own.</li>
</ul>`;
}

export function es(t: Translator): string {
  const f = figures(t);
  return `<h2>Cómo se usa</h2>
<p>Elige un objeto y qué haces con él, y pon su nivel de Irrompibilidad. Si juegas con el mod Durability Multiplier, cambia a «Con el mod» y escribe su porcentaje. Quien administre un servidor puede entonces ajustar todas las reglas en el planificador y copiar los comandos.</p>
<h2>Cómo leer el resultado</h2>
<p>La cifra grande es la media de usos hasta que el objeto se rompe, y la línea de debajo es el intervalo en el que caen nueve de cada diez. Ambas se calculan con exactitud, no por muestreo. En la matriz, cada fila es un porcentaje: lo que un uso cuesta siempre, la probabilidad de un punto más y cuánto dura tu objeto.</p>
<h2>La fórmula</h2>
${formula("base = 100 × desgaste ÷ porcentaje, redondeado hacia abajo", "resto = lo que sobra de esa división", "coste = base, más 1 con probabilidad resto ÷ porcentaje")}
<p>Al 75&nbsp;%, un desgaste de 1 tiene base ${f.base} y resto ${f.remainder}: siempre cuesta ${f.base}, y uno más el ${f.extra} de las veces. Al 500&nbsp;% la base es 0 y uno de cada cinco usos cuesta un punto, así que un hacha de diamante de ${f.durability} puntos dura <b>${f.mean}</b> usos de media. Irrompibilidad actúa después del mod y sortea cada punto por separado.</p>
<h2>Por qué tus partidas quedan intactas</h2>
<p>El mod escala cada desgaste en el momento en que ocurre y nunca reescribe un objeto. La durabilidad máxima no cambia, así que una regla nueva actúa al instante sobre todos los objetos, los yunques y Reparación funcionan como siempre y quitar el mod no deja rastro.</p>
<h2>Por qué las pruebas cortas parecen irregulares</h2>
<p>Cada uso es un sorteo aparte, sin memoria del anterior. Al 500&nbsp;%, diez usos seguidos salen gratis el ${f.tenFree} de las veces, y también es normal que varios seguidos desgasten. A lo largo de una vida entera la suerte se compensa: nueve de cada diez hachas de diamante duran entre ${f.low} y ${f.high} usos. La simulación muestra las rachas y cómo se asienta la media.</p>
<h2>Errores frecuentes</h2>
<ul>
<li><b>Irrompibilidad rinde menos en la armadura.</b> El nivel III multiplica por ${f.toolGain} la vida de una herramienta, pero por ${f.armorGain} la de un peto. Los élitros y los escudos cuentan como herramientas.</li>
<li><b>No todos los usos cuestan 1.</b> Un hacha paga 2 por golpe, y la armadura pierde un cuarto del daño, como mínimo 1.</li>
<li><b>El último uso puede pasarse.</b> Al 25&nbsp;% un hacha de diamante dura ${f.quarter} usos, no ${f.quarterSimple}.</li>
<li><b>Por debajo del 100&nbsp;%, los élitros pueden destruirse.</b> Normalmente se quedan en su último punto, pero un desgaste mayor puede saltárselo.</li>
<li><b>Los porcentajes se sustituyen.</b> Con 200 en todo y 300 en herramientas, las herramientas reciben 300, no 600.</li>
<li><b>Estas reglas requieren la versión 1.2.8 del mod o una posterior.</b> En la 1.2.12, las ballestas ignoran la regla de un solo uso para todas las armas, al parecer por un descuido; dales la suya propia.</li>
</ul>`;
}
