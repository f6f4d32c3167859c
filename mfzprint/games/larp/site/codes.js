// A passport's code and the event's public key → a verdict. This follows signing/codes.py and
// verify.py step by step, and a test holds the two to the same answers.
/* exported verify */
"use strict";

const VERSIONS = [1, 2];
const HAS_MORE = 0x80; // added to the number of days if not every stat had room
const LACKING = -32768; // the value of a stat on a day when the character does not have it
const CONTEXT = new TextEncoder().encode("mfzprint passport\0");
const [HEAD_BYTES, DIGEST_BYTES, SIGNATURE_BYTES] = [17, 8, 64];
const SHORTEST = Math.ceil((HEAD_BYTES + 1 + DIGEST_BYTES + SIGNATURE_BYTES) * 8 / 5);
const BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
const CHECK_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
// With the letters that people type in place of its own, on either keyboard.
const CHECK_CODE = new RegExp(`^[${CHECK_ALPHABET}OILАВСЕНКМОРТХУЗ]{12}$`);

const fromHex = (text) => Uint8Array.from(text.match(/../g), (pair) => parseInt(pair, 16));
const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

// Null unless this is the one way to write these bytes: no letter and no bit may be left over.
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

// The stats of a code of version 2, each with a value for every day. Null if they do not end right.
function unpackStats(bytes, days) {
  const stats = [];
  let at = 0;
  while (at < bytes.length) {
    const [tag, runs] = [toHex(bytes.subarray(at, at + 2)), bytes[at + 2]];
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

// Null if the body is of a version that is not known here.
function unpack(body) {
  const hasMore = body[0] === 2 && body[HEAD_BYTES - 1] >= HAS_MORE;
  const days = body[HEAD_BYTES - 1] - (hasMore ? HAS_MORE : 0);
  const further = body.length - (HEAD_BYTES + days + DIGEST_BYTES);
  if (!VERSIONS.includes(body[0]) || further < 0 || (body[0] === 1 && further > 0)) return null;
  const stats = unpackStats(body.subarray(HEAD_BYTES + days, -DIGEST_BYTES), days);
  if (!stats) return null;
  const character = body[5] << 12 | body[6] << 4 | body[7] >> 4;
  return {
    event: toHex(body.subarray(1, 5)),
    group: [15, 10, 5, 0].map((shift) => CHECK_ALPHABET[character >> shift & 31]).join(""),
    issue: body[11],
    hp: body[12] << 8 | body[13],
    dodge: body[14],
    accuracy: body[15],
    cards: [...body.subarray(HEAD_BYTES, HEAD_BYTES + days)],
    stats,
    hasMore,
  };
}

// Gives the key, or the reason why this browser cannot check anything.
async function importKey(hex) {
  if (!window.isSecureContext) return { reason: "insecure" };
  try {
    return { key: await crypto.subtle.importKey("raw", fromHex(hex), "Ed25519", false, ["verify"]) };
  } catch {
    return { reason: "no-ed25519" };
  }
}

async function verify(text, keyHex, event) {
  // eslint-disable-next-line no-control-regex -- Python counts these as spaces too
  const squeezed = text.toUpperCase().replace(/[\s\x1c-\x1f\x85]/g, "");
  const letters = squeezed.match(/MFZ(?::|%3A)([A-Z0-9]+)/)?.[1];
  if (!letters) {
    const typed = CHECK_CODE.test(squeezed.replace(/[-‐‑–—−]/g, ""));
    return { reason: typed ? "needs-private-key" : "not-a-code" };
  }
  if (letters.length < SHORTEST) return { reason: "cut-short" };
  const { key, reason } = await importKey(keyHex);
  if (!key) return { reason };
  const payload = fromBase32(letters);
  if (!payload) return { reason: "bad-signature" };
  const body = payload.slice(0, -SIGNATURE_BYTES);
  const signed = Uint8Array.from([...CONTEXT, ...body]);
  const signature = payload.slice(-SIGNATURE_BYTES);
  if (!await crypto.subtle.verify("Ed25519", key, signature, signed)) return { reason: "bad-signature" };
  const claims = unpack(body);
  if (!claims) return { reason: "newer-code" };
  return claims.event === event ? { reason: "genuine", claims } : { reason: "other-event" };
}
