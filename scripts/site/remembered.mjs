/**
 * A function of some texts that works each answer out once. A build asks for the same things many times.
 * @type {<A extends string[], R>(work: (...texts: A) => R) => (...texts: A) => R}
 */
export function remembered(work) {
  const answers = new Map();
  return (...texts) => {
    const key = texts.join("\n");
    if (!answers.has(key)) answers.set(key, work(...texts));
    return answers.get(key);
  };
}
