/** A page that isn't there. A meet's table goes when the host moves someone, and then they go on. */

import { homeIn, keep, meetAt } from "../meet/keys.js";

const [, table] = /^\/t\/(\w+)/.exec(location.pathname) ?? [];
const meet = table && meetAt(table);
if (meet) {
  keep(meet, { table: undefined });
  location.replace(homeIn(meet));
}
