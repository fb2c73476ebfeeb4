// A kifu as a PNG file, which the server would draw.

/** The pixels for each unit of the SVG. */
const SCALE = 2;

/** @param {string} src The address of its SVG. */
export async function pngOf(src) {
  const picture = Object.assign(new Image(), { src });
  await picture.decode();
  const canvas = new OffscreenCanvas(SCALE * picture.naturalWidth, SCALE * picture.naturalHeight);
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
