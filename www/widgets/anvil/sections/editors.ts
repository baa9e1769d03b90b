// The controls that the worked example does not show. They load together.

import css from "./styles.css";

export { held } from "./held.ts";
export { server } from "./server.ts";
export { singleUse } from "./single-use.ts";

export const styles = css;
