import { readFileSync } from 'node:fs'
import { ruleSet } from '../src/games/greed/rule-sets'
import { fixture } from '../testing/files'
import { megabytesOf } from './measures'
import { appPlaying } from './running-app'

const FRAMES = 10_000
const FRAMES_A_GAME = 250

/**
 * A camera could not settle 10,000 times in less than an hour, so the page plays the sampler's part on a clock of its own.
 * The table alternates between a roll and that roll upside down, so each settled frame is read, refereed, stored and shown.
 */
const DRIVER = `async (photo) => {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(photo), (letter) => letter.charCodeAt(0))]))
  const drawn = (width, height, turned) => {
    const context = new OffscreenCanvas(width, height).getContext('2d')
    context.imageSmoothingQuality = 'high'
    if (turned) context.setTransform(-1, 0, 0, -1, width, height)
    context.drawImage(image, 0, 0, width, height)
    return context
  }
  const views = await Promise.all([false, true].map(async (turned) => ({
    small: new Uint8Array(drawn(160, 90, turned).getImageData(0, 0, 160, 90).data.buffer),
    jpeg: new Uint8Array(await (await drawn(1280, 720, turned).canvas.convertToBlob({ type: 'image/jpeg', quality: 0.88 })).arrayBuffer())
  })))
  let [time, settled] = [1e9, 0]
  window.settle = async (count, setup) => {
    tap.muted = false
    await tap.call('newGame', setup, { demo: false })
    await new Promise((resolve) => setTimeout(resolve, 500))
    tap.muted = true
    await new Promise((resolve) => setTimeout(resolve, 300))
    let plays = 0
    for (const end = settled + count; settled < end; settled++) {
      const { small, jpeg } = views[settled % 2]
      const empty = small.map((_, at) => small[at % 4])
      for (const data of [empty, small]) await tap.call('glimpse', { time: (time += 70), width: 160, height: 90, data })
      while ((await tap.call('glimpse', { time: (time += 140), width: 160, height: 90, data: small })).stillSince === undefined);
      plays += (await tap.call('sight', time, [jpeg, jpeg])).length
    }
    return plays
  }
}`

export async function benchSoak(): Promise<void> {
  const { electron, page, pids } = await appPlaying(fixture('photos/greed.jpg'))
  await page.evaluate(`(${DRIVER})('${readFileSync(fixture('photos/greed.jpg')).toString('base64')}')`)
  const setup = JSON.stringify({
    game: 'greed',
    players: ['Ann', 'Ben'],
    rules: { ...ruleSet('greed'), opening: 0, target: 1e6 },
    rollOff: false
  })
  let [plays, peak] = [0, 0]
  for (let done = FRAMES_A_GAME; done <= FRAMES; done += FRAMES_A_GAME) {
    plays += (await page.evaluate(`settle(${FRAMES_A_GAME}, ${setup})`)) as number
    const { all, vision } = await pids()
    peak = Math.max(peak, megabytesOf(all))
    if (done % 1000 === 0)
      console.log(
        `${done} settled frames, ${plays} rolls scored: whole app ${megabytesOf(all)} MB (vision ${megabytesOf([vision])}), peak ${peak}`
      )
  }
  await electron.close()
}
