import { compareBuilds, cyberpunkHit, tooltipReduction } from "../../generated/api.js";
import type { Translator } from "../../locales/translator.ts";
import { formula } from "./parts.ts";

function figures(t: Translator) {
  const at = (armor: number, level: number) => tooltipReduction({ armor, level, difficulty: "hard" });
  const example = at(1400, 50);
  const player = { armor: 1400, level: 50, difficulty: "hard" } as const;
  const big = cyberpunkHit({ ...player, damage: 300 });
  const usual = { ...player, health: 400 };
  return {
    uncapped: t.number(big.plainPath.armor, 0),
    capped: t.number(big.notMitigated),
    rate: t.number(compareBuilds({ first: usual, second: usual }).chance?.armor ?? 0, 0),
    armor: t.number(1400),
    effectiveness: t.number(example.effectiveness),
    reduction: t.percent(example.reduction),
    stock: t.percent(example.stockReduction),
    reference: t.number(example.referenceArmor),
    half: t.percent(at(700, 50).reduction),
    more: t.number(1741),
    above: t.percent(at(1741, 50).reduction),
    at17: t.percent(at(400, 17).reduction),
    at20: t.percent(at(400, 20).reduction),
    firstPlateau: t.number(at(0, 12).effectiveness),
    secondPlateau: t.number(at(0, 20).effectiveness),
  };
}

export function en(t: Translator): string {
  const f = figures(t);
  return `<h2>How to use it</h2>
<p>Type the armor from your character screen, and set your level and difficulty. On Easy or Normal, open “Match your own game” and type the percent that your game shows, to replace the estimate with a narrow range.</p>
<h2>How to read the result</h2>
<p>The blue card is the share of a weapon's hit that your armor really stops. The red one is what the game tells you. The gauge sets your armor against the amount that the game's figure assumes.</p>
<h2>Why the stock number misleads</h2>
<p>The game's tooltip never looks at your armor. It works the reduction out for a reference amount that belongs to your level, drops the decimals, and promises that much or more. At level 50 on Hard that amount is ${f.reference}, so everyone reads ${f.stock}. With 700 armor you really block ${f.half}. Nor is it a cap: ${f.more} armor blocks ${f.above}.</p>
<h2>The formula</h2>
${formula("damage taken = damage ÷ (1 + armor × (1 − penetration) × k × effectiveness)", "k = 0.003 on Easy and Normal, 0.004 on Hard and Very Hard")}
<p>At level 50 on Hard, effectiveness is ${f.effectiveness}. So ${f.armor} armor with no penetration blocks <b>${f.reduction}</b>. Each point adds the same effective health as the last, even though the percent climbs ever more slowly.</p>
<h2>Armor or mitigation?</h2>
${formula("hit = damage × (1 − resistance) × (1 − strength, if mitigated), then armor", "dealt = at least 1, and at most a share of your maximum health")}
<p>That share is 25, 40, 60 or 75 %, from Easy to Very Hard. With ${f.armor} armor on Hard and 100 health, a hit of 300 is ${f.uncapped} after armor, and deals ${f.capped}. Mitigation is rolled once for each hit, and also works where armor does not. At that armor and below the cap, the first 10 % of chance is worth ${f.rate} armor. Enemies' damage is not known, so you type it. Grenades and falls take fixed amounts, which none of this reduces.</p>
<h2>Where the curve comes from, and how sure it is</h2>
<p>The formula and k were read in the game's scripts and constants, versions 2.00 to 2.21, as kept by CDPR-Modding-Documentation. The curve's ends and its drops at levels 9–12 and 17–20 follow the author of the armor tooltip mod (Nexus Mods 9706). The plateaus of ${f.firstPlateau} and ${f.secondPlateau}, and the reference armor, rest on one fan's extraction (Ek1n0x8's cyberware planner); no reading in the game confirms the plateaus.</p>
<p>Past level 9, the curves of Easy and Normal are not known. They are reported to be lower than Hard's, by one account less than half at the end. We use Hard's, and mark every such figure as an estimate that is probably too high.</p>
<h2>Common traps</h2>
<ul>
<li><b>Levelling up can weaken you.</b> On Hard, 400 armor blocks ${f.at17} at level 17 and ${f.at20} at level 20.</li>
<li><b>Some damage skips armor.</b> Damage over time and attacks with no weapon are not reduced, and a hit never drops below 1.</li>
<li><b>Old guides describe another system.</b> Before 2.0, armor took off a flat amount.</li>
</ul>`;
}

export function es(t: Translator): string {
  const f = figures(t);
  return `<h2>Cómo se usa</h2>
<p>Escribe la armadura que ves en la pantalla de tu personaje y elige tu nivel y tu dificultad. En Fácil o Normal, abre «Ajústalo a tu partida» y escribe el porcentaje que muestra tu juego para cambiar la estimación por un margen estrecho.</p>
<h2>Cómo leer el resultado</h2>
<p>La tarjeta azul es la parte del golpe de un arma que tu armadura detiene de verdad. La roja es lo que te dice el juego. El indicador compara tu armadura con la cantidad que supone la cifra del juego.</p>
<h2>Por qué engaña la cifra del juego</h2>
<p>La descripción del juego nunca mira tu armadura. Calcula la reducción para una cantidad de referencia propia de tu nivel, quita los decimales y promete eso o más. En el nivel 50 en Difícil esa cantidad es ${f.reference}, así que todo el mundo lee ${f.stock}. Con 700 de armadura en realidad bloqueas un ${f.half}. Tampoco es un tope: ${f.more} de armadura bloquean un ${f.above}.</p>
<h2>La fórmula</h2>
${formula("daño recibido = daño ÷ (1 + armadura × (1 − penetración) × k × eficacia)", "k = 0,003 en Fácil y Normal; 0,004 en Difícil y Muy difícil")}
<p>En el nivel 50 en Difícil, la eficacia es ${f.effectiveness}. Así, ${f.armor} de armadura sin penetración bloquean un <b>${f.reduction}</b>. Cada punto añade tanta salud efectiva como el anterior, aunque el porcentaje suba cada vez más despacio.</p>
<h2>¿Armadura o mitigación?</h2>
${formula("golpe = daño × (1 − resistencia) × (1 − fuerza, si se mitiga), y luego la armadura", "recibido = al menos 1, y como mucho una parte de tu salud máxima")}
<p>Esa parte es el 25, 40, 60 o 75 %, de Fácil a Muy difícil. Con ${f.armor} de armadura en Difícil y 100 de salud, un golpe de 300 queda en ${f.uncapped} tras la armadura, y hace ${f.capped}. La mitigación se sortea una vez por golpe, y también actúa donde la armadura no. Con esa armadura y por debajo del tope, el primer 10 % de probabilidad vale por ${f.rate} de armadura. El daño de los enemigos no se conoce, así que lo escribes tú. Las granadas y las caídas quitan cantidades fijas, que nada de esto reduce.</p>
<h2>De dónde sale la curva y hasta qué punto es fiable</h2>
<p>La fórmula y k se leyeron en los scripts y constantes del juego, de la versión 2.00 a la 2.21, que conserva CDPR-Modding-Documentation. Los extremos de la curva y sus caídas en los niveles 9–12 y 17–20 siguen al autor del mod que corrige esta descripción (Nexus Mods 9706). Las mesetas de ${f.firstPlateau} y ${f.secondPlateau}, y la armadura de referencia, proceden de la extracción de un solo aficionado (el planificador de ciberware de Ek1n0x8); ninguna lectura en el juego confirma las mesetas.</p>
<p>Pasado el nivel 9 no se conocen las curvas de Fácil y Normal. Se dice que son más bajas que la de Difícil; según un testimonio, menos de la mitad al final. Usamos la de Difícil y marcamos cada una de esas cifras como una estimación probablemente demasiado alta.</p>
<h2>Errores frecuentes</h2>
<ul>
<li><b>Subir de nivel puede debilitarte.</b> En Difícil, 400 de armadura bloquean un ${f.at17} en el nivel 17 y un ${f.at20} en el 20.</li>
<li><b>Hay daño que se salta la armadura.</b> El daño prolongado y los ataques sin arma no se reducen, y un golpe nunca baja de 1.</li>
<li><b>Las guías antiguas describen otro sistema.</b> Antes de la 2.0, la armadura restaba una cantidad fija.</li>
</ul>`;
}
