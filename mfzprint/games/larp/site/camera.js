// Reads a QR code through the camera, inside the page, so that it needs no app and no signal.
/* global libraries */
/* exported scan */
"use strict";

const PAUSE_MS = 80; // between looks, so that the picture stays smooth

libraries.prepareZXingModule({
  overrides: { locateFile: (/** @type {string} */ name) => new URL(`assets/${name}`, location.href).href },
});

/**
 * The first text that is seen, or null once `stop` is aborted. Throws if there is no camera to use.
 * @param {HTMLVideoElement} video
 * @param {AbortSignal} stop
 */
async function scan(video, stop) {
  // A passport's code is dense, and the usual 640 pixels would need it held too near to focus.
  const wanted = { facingMode: "environment", width: { ideal: 1920 } };
  const stream = await navigator.mediaDevices.getUserMedia({ video: wanted });
  try {
    const canvas = document.createElement("canvas");
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
    video.srcObject = stream;
    if (!stop.aborted) await video.play();
    while (!stop.aborted) {
      if (video.videoWidth) {
        [canvas.width, canvas.height] = [video.videoWidth, video.videoHeight];
        pen.drawImage(video, 0, 0);
        const picture = pen.getImageData(0, 0, canvas.width, canvas.height);
        const [found] = await libraries.readBarcodes(picture, { formats: ["QRCode"], maxNumberOfSymbols: 1 });
        if (found?.text && !stop.aborted) return found.text;
      }
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    }
    return null;
  } finally {
    for (const track of stream.getTracks()) track.stop();
    if (video.srcObject === stream) video.srcObject = null;
  }
}
