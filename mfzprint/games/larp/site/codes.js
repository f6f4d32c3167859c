// A scanned text and the event's public key → what a genuine code says, or why there is none.
// This follows signing/codes.py and verify.py step by step, and a test holds them to one answer.
/* global libraries */
/* exported readCode */
"use strict";

/**
 * @typedef {{ tag: string, values: (number | null)[] }} Stat
 * @typedef {{
 *   event: string, character: Uint8Array, group: string, issue: number, hp: number, dodge: number,
 *   accuracy: number, cards: number[], stats: Stat[], hasMore: boolean, payload: Uint8Array,
 * }} Claims
 * @typedef {{
 *   status: string, reason: string, claims?: Claims, names?: Record<string, string[]>,
 *   mayBeNewer?: boolean,
 * }} Verdict
 */

const VERSIONS = [1, 2];
const HAS_MORE = 0x80; // added to the number of days if not every stat had room
const LACKING = -32768; // the value of a stat on a day when the character does not have it
const CONTEXT = libraries.utf8ToBytes("mfzprint passport\0");
const [HEAD_BYTES, DAY_BYTES, DIGEST_BYTES, SIGNATURE_BYTES] = [17, 49, 8, 64];
const [SHORTEST, LONGEST] = [144, 240]; // letters
const BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
const CHECK_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
// With the letters that people type in place of its own, on either keyboard.
const CHECK_CODE = new RegExp(`^[${CHECK_ALPHABET}OILАВСЕНКМОРТХУЗ]{12}$`);

/**
 * Null unless this is the one way to write these bytes: no letter and no bit may be left over.
 * @param {string} letters
 */
function fromBase32(letters) {
  const bytes = [];
  let [held, bits] = [0, 0];
  for (const letter of letters) {
    if (!BASE32.includes(letter)) return null;
    held = held << 5 | BASE32.indexOf(letter);
    bits += 5;
    if (bits >= 8) {
      bits -= 8;
      bytes.push(held >> bits);
      held &= (1 << bits) - 1;
    }
  }
  return bits < 5 && held === 0 ? Uint8Array.from(bytes) : null;
}

/**
 * Where a code that starts so may end, in letters, by its own account. The last is likeliest.
 * @param {string} letters
 */
function possibleLengths(letters) {
  const start = letters.slice(0, LONGEST).split(/[^A-Z2-7]/)[0];
  const payload = fromBase32(start.padEnd(LONGEST, "A"));
  if (!payload || !VERSIONS.includes(payload[0])) return [];
  const days = payload[HEAD_BYTES - 1] % (payload[0] === 2 ? HAS_MORE : 256);
  let end = HEAD_BYTES + days;
  const ends = [end];
  while (payload[0] === 2 && end < HEAD_BYTES + DAY_BYTES) {
    const [runs, firstDay] = payload.subarray(end + 2);
    if (runs < 1 || runs > days || firstDay !== 1) break; // no stat starts so: this is the digest
    ends.push(end += 3 + 3 * runs);
  }
  return ends.map((each) => Math.ceil((each + DIGEST_BYTES + SIGNATURE_BYTES) * 8 / 5));
}

/**
 * The stats of a code of version 2, each with a value for every day. Null if they do not end right.
 * @param {Uint8Array} bytes
 * @param {number} days
 */
function unpackStats(bytes, days) {
  const stats = [];
  let at = 0;
  while (at < bytes.length) {
    const [tag, runs] = [libraries.bytesToHex(bytes.subarray(at, at + 2)), bytes[at + 2]];
    const values = Array(days).fill(null);
    at += 3;
    for (let run = 0; run < runs; run++, at += 3) {
      const value = (bytes[at + 1] << 24 | bytes[at + 2] << 16) >> 16;
      values.fill(value === LACKING ? null : value, bytes[at] - 1);
    }
    stats.push({ tag, values });
  }
  return at === bytes.length ? stats : null;
}

/**
 * Null if the code is of a version that is not known here.
 * @param {Uint8Array} payload
 * @returns {Claims | null}
 */
function unpack(payload) {
  const body = payload.subarray(0, -SIGNATURE_BYTES);
  const hasMore = body[0] === 2 && body[HEAD_BYTES - 1] >= HAS_MORE;
  const days = body[HEAD_BYTES - 1] - (hasMore ? HAS_MORE : 0);
  const further = body.length - (HEAD_BYTES + days + DIGEST_BYTES);
  if (!VERSIONS.includes(body[0]) || !(further >= 0) || (body[0] === 1 && further > 0)) return null;
  const stats = unpackStats(body.subarray(HEAD_BYTES + days, -DIGEST_BYTES), days);
  const group = body[5] << 12 | body[6] << 4 | body[7] >> 4;
  return stats && {
    event: libraries.bytesToHex(body.subarray(1, 5)),
    character: body.subarray(5, 11),
    group: [15, 10, 5, 0].map((shift) => CHECK_ALPHABET[group >> shift & 31]).join(""),
    issue: body[11],
    hp: body[12] << 8 | body[13],
    dodge: body[14],
    accuracy: body[15],
    cards: [...body.subarray(HEAD_BYTES, HEAD_BYTES + days)],
    stats,
    hasMore,
    payload,
  };
}

/**
 * @param {Uint8Array} payload
 * @param {string} key
 */
function isSigned(payload, key) {
  if (payload.length < SIGNATURE_BYTES) return false;
  const signed = libraries.concatBytes(CONTEXT, payload.subarray(0, -SIGNATURE_BYTES));
  const signature = payload.subarray(-SIGNATURE_BYTES);
  return libraries.ed25519.verify(signature, signed, libraries.hexToBytes(key), { zip215: false });
}

/**
 * @param {string} text
 * @param {string} key The public key, in hex.
 * @returns {Verdict}
 */
function readCode(text, key) {
  // eslint-disable-next-line no-control-regex -- Python counts these as spaces too
  const spaced = text.toUpperCase().replace(/[\s\x1c-\x1f\x85]+/g, " ");
  const words = spaced.match(/M ?F ?Z ?(?::|%3A)([A-Z0-9 ]+)/)?.[1].match(/\S+/g);
  if (!words) {
    const typed = CHECK_CODE.test(spaced.replace(/[ \-‐‑–—−]/g, ""));
    return { status: "unreadable", reason: typed ? "needs-private-key" : "not-a-code" };
  }
  const letters = words.join("");
  const lengths = possibleLengths(letters).reverse();
  for (const length of new Set([...lengths, words[0].length, letters.length])) {
    const payload = fromBase32(letters.slice(0, length));
    if (payload && isSigned(payload, key)) {
      const claims = unpack(payload);
      if (claims) return { status: "valid", reason: "genuine", claims };
      return { status: "unreadable", reason: "newer-code" };
    }
  }
  // Only the first word counts: those after a code that was cut must not be taken for its end.
  if (words[0].length < (lengths[0] ?? SHORTEST)) return { status: "unreadable", reason: "cut-short" };
  return { status: "forged", reason: "bad-signature" };
}
