// What mfzprint/host/browser calls. The engine cannot wait, so none of these gives a promise.

export { bidiLevels } from "./bidi";
export { encrypted, isSignedBy, publicKeyOf, sign } from "./crypto";
export { fetchExtra } from "./extras";
export { countDarker, fitPhoto, measurePhoto } from "./photos";
export { asWebp, blurred, halved } from "./pixels";
export { qrModules, textsInPhoto, textsInPicture } from "./qr";
