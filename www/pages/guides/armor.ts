import type { Threat } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import { armorFigures } from "./armor-figures.ts";
import { formula } from "./parts.ts";

const CAVES: Threat[] = ["creeper", "skeleton_arrow", "zombie"];
export const NETHER: Threat[] = ["lava", "blaze_fireball", "ghast_fireball_impact"];
const RAIDS: Threat[] = ["vindicator", "ravager", "pillager_arrow"];

export function en(t: Translator): string {
  const f = armorFigures(t);
  return `<h2>How to use it</h2>
<p>Pick what hits you from the tabs. Then tap a material to put on the whole set, or a piece to change it alone. The result follows every change, and the page's address always holds what you set, so you can share it.</p>
<h2>How to read the result</h2>
<p>Damage is in health points, and two make a heart. The hearts round up, as in the game. The bar and the rows show what each defense takes off. The game applies Resistance before Protection; the rows list it last because that is how most players think of it, but the final figure follows the game's order to the last bit. When rounding would hide whether you live, more decimals appear.</p>
<h2>The formula</h2>
${formula("effective = armor − damage ÷ (2 + toughness ÷ 4), kept between armor ÷ 5 and 20", "after armor = damage × (1 − effective ÷ 25)", "after Resistance = that × (1 − level ÷ 5)", "final = that × (1 − protection points ÷ 25)")}
<p>Take a hit of 20 in full diamond with Protection IV on every piece. Armor stops ${f.armorShare}, which leaves ${f.afterArmor}. The enchantments add up to ${f.points} points, which leave <b>${f.final}</b>.</p>
<h2>Stacking up to the cap</h2>
<p>Each level of Protection is 1 point. Fire, Blast and Projectile Protection give 2 a level, and Feather Falling 3, but only against their own kind of damage. The points of all four pieces add up and apply once, and only ${f.cap} count. Four pieces of Blast Protection IV make ${f.blastPoints} points, so much of that is wasted, and they do nothing against a sword.</p>
<h2>Protection or Blast Protection?</h2>
<p>One piece of Blast Protection IV beside three of Protection IV already reaches the cap. A second adds nothing against blasts and costs you against everything else.</p>
${f.tradeOff("Damage taken in diamond on Hard, with the points before the cap. The creeper is at point-blank range.", "blast_protection", "creeper")}
<h2>Protection or Fire Protection?</h2>
<p>The same sum holds for fire: one piece is enough. Fire Protection also shortens burning, which the table leaves out, and a Fire Resistance potion cancels fire damage altogether.</p>
${f.tradeOff("Damage taken in diamond on Hard, with the points before the cap.", "fire_protection", "lava")}
<h2>The best enchantments</h2>
<p>They depend on what you fear. Feather Falling always belongs on the boots, since it sits beside any protection. Open “What should I enchant?” to weigh your own threats.</p>
${f.best(
  "The best level IV mix in diamond on Hard, with each threat at its strongest and equal in weight.",
  "Threats",
  [
    ["Caves", CAVES],
    ["Nether", NETHER],
    ["Raids", RAIDS],
  ],
)}
<h2>Damage that ignores armor</h2>
<p>Falls, burning, drowning, freezing, magic, poison and the wither effect skip armor points, though Protection still works on them. With nothing on you survive a fall of ${f.bareFall} blocks, and plain netherite adds none; at the cap of points you survive ${f.bestFall}. Armor does reduce lava and standing in fire. The warden's sonic boom ignores both armor and enchantments, and nothing helps in the void.</p>
<h2>Common traps</h2>
<ul>
<li><b>Armor is not a fixed share.</b> Iron stops ${f.ironSmall} of a hit of 2, but ${f.ironBig} of a hit of 40. Toughness is what slows that fall.</li>
<li><b>Difficulty changes mobs and explosions only.</b> Falls, lava and players' weapons are the same on every setting.</li>
<li><b>Breach subtracts.</b> Each level takes 15 percentage points off what armor stops. It leaves Protection alone.</li>
</ul>
<h2>Which edition to pick</h2>
<p>The list stands beside the result. 26.3 appears to match 26.2. On 1.21.4 pick 1.21.1, except for the creaking and bows with Power, which are as in 26.2. Versions 1.21.5 to 1.21.11 were not checked.</p>
<ul>
<li><b>1.21.1 and older</b> count a fall tick by tick, so with nothing on you survive ${f.oldBareFall} blocks.</li>
<li><b>1.20.1 and older</b> cut a blast to a whole number. In 1.20.1 alone, a helmet does not soften an anvil.</li>
<li><b>1.16.5 and older</b> leave mobs' projectiles the same on every difficulty. In 1.16.5 alone, standing in fire ignores armor.</li>
<li><b>1.8.9</b> has no toughness, and rolls Protection anew on each hit.</li>
<li><b>Bedrock</b> is an estimate, because its code is not public. It covers a typed hit or a player's blow, with a range where the sources differ.</li>
</ul>`;
}

export function es(t: Translator): string {
  const f = armorFigures(t);
  return `<h2>Cómo se usa</h2>
<p>Elige en las pestañas qué te golpea. Luego toca un material para ponerte el equipo entero, o una pieza para cambiarla sola. El resultado sigue cada cambio, y la dirección de la página siempre guarda lo que has elegido, así que puedes compartirla.</p>
<h2>Cómo leer el resultado</h2>
<p>El daño se mide en puntos de salud, y dos son un corazón. Los corazones redondean hacia arriba, como en el juego. La barra y las filas muestran cuánto quita cada defensa. El juego aplica Resistencia antes que Protección; las filas la ponen al final porque así suele pensarse, pero la cifra final sigue el orden del juego hasta el último bit. Si el redondeo ocultara si vives o no, aparecen más decimales.</p>
<h2>La fórmula</h2>
${formula("efectiva = armadura − daño ÷ (2 + dureza ÷ 4), entre armadura ÷ 5 y 20", "tras armadura = daño × (1 − efectiva ÷ 25)", "tras Resistencia = eso × (1 − nivel ÷ 5)", "final = eso × (1 − puntos de protección ÷ 25)")}
<p>Recibes un golpe de 20 con diamante completo y Protección IV en cada pieza. La armadura detiene un ${f.armorShare} y deja ${f.afterArmor}. Los encantamientos suman ${f.points} puntos, que lo dejan en <b>${f.final}</b>.</p>
<h2>Sumar hasta el límite</h2>
<p>Cada nivel de Protección es 1 punto. Las protecciones contra el fuego, explosiones y proyectiles dan 2 por nivel, y Caída de pluma 3, pero solo contra su tipo de daño. Los puntos de las cuatro piezas se suman y se aplican una vez, y solo cuentan ${f.cap}. Cuatro piezas con Protección contra explosiones IV dan ${f.blastPoints} puntos: buena parte se desperdicia y no sirven de nada contra una espada.</p>
<h2>¿Protección o Protección contra explosiones?</h2>
<p>Una pieza con Protección contra explosiones IV junto a tres con Protección IV ya llega al límite. Una segunda no añade nada contra las explosiones y te perjudica contra todo lo demás.</p>
${f.tradeOff("Daño recibido con diamante en Difícil, con los puntos antes del límite. El creeper explota a bocajarro.", "blast_protection", "creeper")}
<h2>¿Protección o Protección contra el fuego?</h2>
<p>Con el fuego vale la misma cuenta: basta una pieza. Protección contra el fuego también acorta el tiempo en llamas, algo que la tabla no recoge, y una poción de Cuerpo ignífugo anula todo el daño de fuego.</p>
${f.tradeOff("Daño recibido con diamante en Difícil, con los puntos antes del límite.", "fire_protection", "lava")}
<h2>Los mejores encantamientos</h2>
<p>Dependen de lo que temas. Caída de pluma siempre va en las botas, porque se combina con cualquier protección. Abre «¿Qué debería encantar?» para ponderar tus propias amenazas.</p>
${f.best(
  "La mejor mezcla de nivel IV con diamante en Difícil, con cada amenaza al máximo y con el mismo peso.",
  "Amenazas",
  [
    ["Cuevas", CAVES],
    ["Nether", NETHER],
    ["Invasiones", RAIDS],
  ],
)}
<h2>Daño que ignora la armadura</h2>
<p>Las caídas, estar en llamas, ahogarse, congelarse, la magia, el veneno y la descomposición se saltan los puntos de armadura, aunque Protección sí los reduce. Sin nada puesto sobrevives a una caída de ${f.bareFall} bloques, y la netherita sin encantar no añade ninguno; con el máximo de puntos sobrevives a ${f.bestFall}. La armadura sí reduce el daño de la lava y el de pisar fuego. El estampido sónico del warden ignora armadura y encantamientos, y en el vacío nada ayuda.</p>
<h2>Errores frecuentes</h2>
<ul>
<li><b>La armadura no es un porcentaje fijo.</b> El hierro detiene un ${f.ironSmall} de un golpe de 2, pero un ${f.ironBig} de uno de 40. La dureza es lo que frena esa bajada.</li>
<li><b>La dificultad solo cambia criaturas y explosiones.</b> Las caídas, la lava y las armas de los jugadores son iguales en todas.</li>
<li><b>Fisura resta.</b> Cada nivel quita 15 puntos porcentuales a lo que detiene la armadura. No afecta a Protección.</li>
</ul>
<h2>Qué edición elegir</h2>
<p>La lista está junto al resultado. La 26.3 parece coincidir con la 26.2. En la 1.21.4 elige 1.21.1, salvo para el crepitante y los arcos con Poder, que son como en la 26.2. Las versiones 1.21.5 a 1.21.11 no se han comprobado.</p>
<ul>
<li><b>La 1.21.1 y las anteriores</b> cuentan la caída tic a tic, así que sin nada puesto sobrevives a ${f.oldBareFall} bloques.</li>
<li><b>La 1.20.1 y las anteriores</b> recortan las explosiones a un número entero. Solo en la 1.20.1, el casco no amortigua un yunque.</li>
<li><b>La 1.16.5 y las anteriores</b> no ajustan los proyectiles de las criaturas a la dificultad. Solo en la 1.16.5, pisar fuego ignora la armadura.</li>
<li><b>La 1.8.9</b> no tiene dureza y sortea la Protección en cada golpe.</li>
<li><b>Bedrock</b> es una estimación, porque su código no es público. Cubre un daño escrito o el golpe de un jugador, con un intervalo donde las fuentes discrepan.</li>
</ul>`;
}
