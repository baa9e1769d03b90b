import { anvilPlan, anvilStep } from "../../generated/api.js";
import type { Aim, AnvilPiece, EnchantmentLevels } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import { formula } from "./parts.ts";

const book = (enchantments: EnchantmentLevels): AnvilPiece => ({ enchantments });

function figures(t: Translator) {
  const plan = (item: string, books: EnchantmentLevels[], minimize: Aim = "levels") =>
    anvilPlan({ pieces: [{ item }, ...books.map(book)], minimize });
  const helmet = [
    { protection: 4 },
    { respiration: 3 },
    { aqua_affinity: 1 },
    { thorns: 3 },
    { unbreaking: 3 },
    { mending: 1 },
  ];
  const [byLevels, byPoints] = [plan("diamond_helmet", helmet), plan("diamond_helmet", helmet, "points")];
  const [thorns, mending] = [book({ thorns: 3 }), book({ mending: 1 })];
  return {
    cheapWay: anvilStep({ left: thorns, right: mending }).cost,
    dearWay: anvilStep({ left: mending, right: thorns }).cost,
    byLevels: [byLevels.levels, t.number(byLevels.points ?? 0)],
    byPoints: [byPoints.levels, t.number(byPoints.points ?? 0)],
  };
}

export function en(t: Translator): string {
  const f = figures(t);
  return `<h2>How to use it</h2>
<p>Pick an item and tap the levels that you want. The plan takes a new book for each, unless you list your own under “What I already hold”. Follow the steps, minding which piece goes on the left, and tick them off.</p>
<h2>The formula</h2>
${formula("cost = both penalties + each right-hand level × its multiplier", "new penalty = 2 × the higher penalty + 1")}
<p>At 40 levels the anvil says “Too Expensive!”. Each plan comes from a search of every order, so none is cheaper with those pieces.</p>
<h2>Levels or points?</h2>
<p>High levels take more experience, so even steps can beat a lower sum. A helmet with six books takes ${f.byLevels[0]} levels and ${f.byLevels[1]} points, or ${f.byPoints[0]} levels and ${f.byPoints[1]} points. Choose points if you earn each step apart, and the penalty if the item will see an anvil again.</p>
<h2>Common traps</h2>
<ul>
<li><b>Only the right piece is charged.</b> Mending onto a Thorns III book costs ${f.cheapWay} levels; the other way round, ${f.dearWay}.</li>
<li><b>Repairs count as uses.</b> An item gets six at most. The <a href="../durability/#repair">durability calculator</a> compares repairs.</li>
<li><b>Bedrock charges only the rise in level.</b> That comes from programs that imitate it, and is not confirmed in the game.</li>
</ul>`;
}

export function es(t: Translator): string {
  const f = figures(t);
  return `<h2>Cómo se usa</h2>
<p>Elige un objeto y toca los niveles que quieres. El plan usa un libro nuevo para cada uno, salvo que pongas los tuyos en «Lo que ya tengo». Sigue los pasos, fijándote en qué pieza va a la izquierda, y ve marcándolos.</p>
<h2>La fórmula</h2>
${formula("coste = ambas penalizaciones + cada nivel de la derecha × su multiplicador", "nueva penalización = 2 × la mayor penalización + 1")}
<p>A los 40 niveles el yunque dice «¡Demasiado caro!». Cada plan sale de buscar entre todos los órdenes, así que no hay otro más barato con esas piezas.</p>
<h2>¿Niveles o puntos?</h2>
<p>Los niveles altos cuestan más experiencia, así que unos pasos parejos pueden ganar a una suma menor. Un casco con seis libros cuesta ${f.byLevels[0]} niveles y ${f.byLevels[1]} puntos, o ${f.byPoints[0]} niveles y ${f.byPoints[1]} puntos. Elige puntos si ganas cada paso por separado, y la penalización si el objeto volverá al yunque.</p>
<h2>Errores frecuentes</h2>
<ul>
<li><b>Solo se cobra la pieza de la derecha.</b> Reparación sobre un libro de Espinas III cuesta ${f.cheapWay} niveles; al revés, ${f.dearWay}.</li>
<li><b>Las reparaciones cuentan como usos.</b> Un objeto admite seis como mucho. La <a href="../durability/#repair">calculadora de durabilidad</a> las compara.</li>
<li><b>Bedrock solo cobra lo que sube el nivel.</b> Procede de programas que lo imitan, y no está confirmado en el juego.</li>
</ul>`;
}
