// A picture's file → its size, or a JPEG of a given shape.

import {
  ColorType,
  FilterType,
  Interlace,
  type MagickFormat,
  MagickGeometry,
  Orientation,
} from "@imagemagick/magick-wasm";
import {
  type Rows,
  convertToSrgb,
  fileOf,
  firstFrameOf,
  rowsOf,
  withImage,
  withPhoto,
  withRows,
} from "./magick";

const QUALITY = 92;

/** Gives a photo's width and height when upright, and whether it is progressive. */
export function measurePhoto(file: Uint8Array, format: MagickFormat, decodes = false) {
  return withImage((image) => {
    if (decodes) image.read(file, firstFrameOf(format));
    else image.ping(file, firstFrameOf(format));
    const sides = [image.width, image.height];
    const isOnItsSide = image.orientation >= Orientation.LeftTop;
    return [...(isOnItsSide ? sides.toReversed() : sides), image.interlace === Interlace.Jpeg];
  });
}

/** The JPEG, and the transparency if it has any. Of what is cropped, `left` and `top` are shares. */
export function fitPhoto(
  file: Uint8Array,
  format: MagickFormat,
  width: number,
  height: number,
  left: number,
  top: number,
) {
  const fitted = withPhoto(file, format, Math.max(width, height), (image) => {
    const scale = Math.min(image.width / width, image.height / height);
    const [across, down] = [
      Math.max(1, Math.round(width * scale)),
      Math.max(1, Math.round(height * scale)),
    ];
    const [x, y] = [
      Math.round((image.width - across) * left),
      Math.round((image.height - down) * top),
    ];
    image.crop(new MagickGeometry(x, y, across, down));
    image.resetPage();
    image.resize(new MagickGeometry(`${width}x${height}!`), FilterType.Lanczos);
    convertToSrgb(image);
    return rowsOf(image, image.hasAlpha ? 4 : 3);
  });
  const [colours, alpha] = fitted.channels === 4 ? unmatted(fitted) : [fitted];
  const jpeg = withRows(colours, (image) => {
    image.settings.setDefine("jpeg:sampling-factor", "1x1");
    // The PDF says that it has three channels, even if it is all grey.
    image.settings.colorType = ColorType.TrueColor;
    return fileOf(image, "JPEG", QUALITY);
  });
  return [jpeg, alpha];
}

/** How many pixels of a fitted photo are darker than a grey, which is from 0 to 255. */
export function countDarker(jpeg: Uint8Array, grey: number) {
  const { data } = withPhoto(jpeg, "JPEG", Infinity, (image) => rowsOf(image, 3));
  let count = 0;
  for (let at = 0; at < data.length; at += 3)
    if (0.299 * data[at]! + 0.587 * data[at + 1]! + 0.114 * data[at + 2]! < grey) count++;
  return count;
}

/** The colours alone, with white where nothing shows, so that JPEG leaves no dark fringe. */
function unmatted({ width, height, data }: Rows): [Rows, Uint8Array] {
  const alpha = new Uint8Array(width * height).map((_, pixel) => data[4 * pixel + 3]!);
  const colours = new Uint8Array(3 * alpha.length).map((_, index) => {
    const pixel = Math.floor(index / 3);
    return alpha[pixel] ? data[index + pixel]! : 255;
  });
  return [{ width, height, channels: 3, data: colours }, alpha];
}
