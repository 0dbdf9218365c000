/** A page that isn't there. A meet's table goes when the host moves someone, and then they go on. */

import { goBackToMeetFrom } from "../meet/keys.js";

const [, table] = /^\/t\/(\w+)/.exec(location.pathname) ?? [];
if (table) goBackToMeetFrom(table);
