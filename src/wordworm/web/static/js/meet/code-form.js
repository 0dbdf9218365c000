/** From a typed code to its meet. */

import { post } from "../lib/api.js";
import { $, onSubmit } from "../lib/dom.js";
import { leaveFor } from "../lib/pending.js";
import { attemptAt } from "./faults.js";

export function takeCodes() {
  const field = $("code", HTMLInputElement);
  onSubmit($("by-code", HTMLFormElement), () =>
    attemptAt(field, $("code-fault"), async () => {
      const { id } = await post("/api/meets/find", { code: field.value });
      await leaveFor(`/m/${id}`);
    }),
  );
}
