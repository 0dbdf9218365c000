/** Saving the record of a private table, which a plain link would be refused. */

import { getFile } from "../../lib/api.js";
import { h } from "../../lib/dom.js";

/** @import { Session } from "../session.js" */

/** @param {Session} session */
export async function saveRecord({ id, passes }) {
  const href = URL.createObjectURL(await getFile(`/api/tables/${id}/record`, passes.join()));
  h("a", { href, download: `wordworm-${id}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
