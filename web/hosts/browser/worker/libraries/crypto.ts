import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { ed25519 } from "@noble/curves/ed25519.js";

export const publicKeyOf = (key: Uint8Array) => ed25519.getPublicKey(key);

export const sign = (key: Uint8Array, data: Uint8Array) => ed25519.sign(data, key);

export function isSignedBy(key: Uint8Array, signature: Uint8Array, data: Uint8Array) {
  return (
    signature.length === ed25519.lengths.signature &&
    ed25519.verify(signature, data, key, { zip215: false })
  );
}

export function encrypted(key: Uint8Array, nonce: Uint8Array, plain: Uint8Array) {
  return chacha20poly1305(key, nonce).encrypt(plain);
}
