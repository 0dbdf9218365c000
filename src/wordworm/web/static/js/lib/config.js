/** What the server wrote into the page. */

import { $ } from "./dom.js";

/**
 * @type {{
 *   table: string,
 *   publicUrl: string,
 *   levels: string[],
 *   longestName: number,
 *   objections: Record<string, string>,
 * }}
 */
export const config = JSON.parse($("config").textContent);
