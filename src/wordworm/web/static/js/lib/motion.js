/** Time on screen. With reduced motion, or in a hidden tab, things arrive without moving. */

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export function isStill() {
  return reduced.matches || document.hidden;
}

/** @param {number} ms @returns {Promise<void>} */
export function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * Time for the eye to follow. Less is needed when nothing moves.
 * @param {number} ms
 */
export async function pause(ms) {
  if (!document.hidden) await sleep(reduced.matches ? ms / 4 : ms);
}

/**
 * Call `draw` on each frame with the progress from 0 to 1, until it returns false.
 * @param {number} ms
 * @param {(progress: number) => unknown} draw
 */
export async function tween(ms, draw) {
  const start = performance.now();
  for (let progress = 0; progress < 1; ) {
    progress = isStill() ? 1 : Math.min(1, (performance.now() - start) / ms);
    if (draw(progress) === false) return;
    // Frames stop coming if the tab is hidden on the way.
    if (progress < 1) await Promise.race([new Promise(requestAnimationFrame), sleep(100)]);
  }
}

/** @param {number} progress */
export function ease(progress) {
  return progress * progress * (3 - 2 * progress);
}
