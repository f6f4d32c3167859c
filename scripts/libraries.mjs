// What the passport checker takes from other people's libraries. bundle.mjs makes one file of it.
export { chacha20poly1305 } from "@noble/ciphers/chacha.js";
export { ed25519 } from "@noble/curves/ed25519.js";
export { sha256 } from "@noble/hashes/sha2.js";
export { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
export { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
