/** A shower of little hexagons, for a win. */

import { h } from "./dom.js";
import { isStill } from "./motion.js";
import { chime } from "./sound.js";

const PIECES = 70;

export function celebrate() {
  chime("win");
  if (isStill()) return;
  for (let count = 0; count < PIECES; count++) {
    const piece = h("i", { class: `confetti seat-${count % 8}` });
    piece.style.left = `${Math.random() * 96}vw`;
    document.body.append(piece);
    const transform = ["none", `translateY(110vh) rotate(${Math.random() * 900 - 450}deg)`];
    const timing = { duration: 1800 + Math.random() * 1600, delay: Math.random() * 900 };
    piece.animate({ transform }, { ...timing, easing: "ease-in" }).onfinish = () => piece.remove();
  }
}
