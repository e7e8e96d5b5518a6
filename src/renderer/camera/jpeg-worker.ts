// The window's own thread has no time to encode so many frames.
const QUALITY = 0.8
const canvas = new OffscreenCanvas(1, 1)

onmessage = async ({ data: { picture, ...about } }: MessageEvent<{ picture: ImageBitmap }>) => {
  try {
    if (canvas.width !== picture.width || canvas.height !== picture.height)
      Object.assign(canvas, { width: picture.width, height: picture.height })
    canvas.getContext('2d', { alpha: false, willReadFrequently: true })?.drawImage(picture, 0, 0)
    picture.close()
    const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality: QUALITY })
    postMessage({ ...about, jpeg: new Uint8Array(await blob.arrayBuffer()) })
  } catch {
    // A frame that cannot be kept is no reason to stop watching.
    postMessage(undefined)
  }
}
