// What is done to a drawn page, where Python alone would be too slow.

import { FilterType, MagickGeometry } from "@imagemagick/magick-wasm";
import { type Rows, fileOf, rowsOf, withRows } from "./magick";

export function asWebp(picture: Rows, quality: number) {
  return withRows(picture, (image) => fileOf(image, "WEBP", quality));
}

export function halved(picture: Rows) {
  return withRows(picture, (image) => {
    const size = `${Math.ceil(image.width / 2)}x${Math.ceil(image.height / 2)}!`;
    image.resize(new MagickGeometry(size), FilterType.Box);
    return rowsOf(image, picture.channels);
  });
}

/** Each pixel is the mean of those within `radius`. */
export function blurred(picture: Rows, radius: number) {
  return withRows(picture, (image) => {
    image.blur(radius, 100 * radius); // so wide a bell is flat within the radius
    return rowsOf(image, picture.channels);
  });
}
