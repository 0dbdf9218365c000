/** How large a list can be written on a wall, and how many pages it then needs. No DOM. */

/** @typedef {{ width: number, height: number }} Box */

/**
 * The largest type at which everything fits at once. If even the smallest doesn't, there are
 * pages, as few as can be and evenly filled.
 * @param {number} count
 * @param {Box} frame in pixels
 * @param {Box} item in ems, with its margin
 * @param {{ smallest: number, largest: number }} sizes of type, in pixels
 */
export function arrange(count, frame, item, { smallest, largest }) {
  /** @param {number} size */
  const gridAt = (size) => ({
    columns: Math.max(1, Math.floor(frame.width / (item.width * size))),
    rows: Math.max(1, Math.floor(frame.height / (item.height * size))),
  });
  const room = (/** @type {number} */ size) => gridAt(size).columns * gridAt(size).rows;
  const pages = Math.max(1, Math.ceil(count / room(smallest)));
  const perPage = Math.max(1, Math.ceil(count / pages));
  let size = Math.max(smallest, Math.min(largest, frame.width / item.width));
  while (room(size) < perPage) size = Math.max(smallest, size - 1);
  const { columns } = gridAt(size);
  return { size, columns, rows: Math.ceil(perPage / columns), perPage, pages };
}
