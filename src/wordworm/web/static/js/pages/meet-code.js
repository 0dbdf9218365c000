/** The short address on the projector: a box for the code. */

import { $ } from "../lib/dom.js";
import { takeCodes } from "../meet/code-form.js";
import { listMyMeets } from "../meet/my-meets.js";

takeCodes();
addEventListener("pageshow", () => listMyMeets($("my-meets")));
