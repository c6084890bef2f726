// @ts-check
/** JavaScript counts UTF-16 units, and the Python side counts bytes of UTF-8. */

/**
 * The offset in bytes of each index of a text, and of its end.
 * @param {string} text
 * @returns {(index: number) => number}
 */
export function byteOffsets(text) {
  if (!/[^\0-\x7f]/.test(text)) return (index) => index;
  /** @type {number[]} */
  const offsets = [];
  let bytes = 0;
  for (const character of text) {
    offsets.push(bytes);
    if (character.length === 2) offsets.push(bytes);
    bytes += character.length === 2 ? 4 : character < "\x80" ? 1 : character < "\u0800" ? 2 : 3;
  }
  return (index) => offsets[index] ?? bytes;
}
