// Fits the weights of presence and the thresholds of a sure mark to labelled photos: npm run fit-doubt -- FOLDER...
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ownFile } from '../src/main/installation'
import { decodePhoto } from '../src/main/vision/decode'
import { kindsIn, withoutEchoes } from '../src/main/vision/examine'
import type { Kind } from '../src/main/vision/finds'
import { locate } from '../src/main/vision/locate'
import { loadNetworks } from '../src/main/vision/networks'
import { Pyramid } from '../src/main/vision/pyramid'
import { verdictsOn } from '../src/main/vision/read'
import { isPresent, logit } from '../src/main/vision/verdict'
import { gap } from '../src/protocol/geometry'
import { least } from '../src/util/lists'
import { messageOf } from '../src/util/refusal'
import { type Find, fitPresence, fitSureMark } from './doubt-fitting'
import { boxedPiecesIn, type Photo, type Source, sourcesIn } from './eval/labels'

const KINDS: Kind[] = ['die', 'chip', 'card']
/** In widths. A find this near a labelled piece is that piece. */
const SAME_PIECE = 0.35

async function findsIn({ folder, pieces }: Source, photo: Photo): Promise<(Find & { kind: Kind })[]> {
  const [networks, picture] = [await loadNetworks(), await decodePhoto(readFileSync(join(folder, photo.file)))]
  const pyramid = new Pyramid(picture)
  const candidates = await locate(networks, pyramid, kindsIn(pieces), true)
  const verdicts = await verdictsOn(networks, pyramid, candidates, { pieces, taught: {}, picture, mostViews: Infinity })
  const unclaimed = new Set(boxedPiecesIn(photo))
  return withoutEchoes(verdicts)
    .sort((a, b) => b.presence - a.presence)
    .map((verdict) => {
      const { kind, box, score } = verdict.candidate
      const near = [...unclaimed].filter((piece) => piece.kind === kind && gap(piece.box, box) < SAME_PIECE)
      const truth = least(near, (piece) => gap(piece.box, box))
      if (truth) unclaimed.delete(truth)
      const read = truth &&
        isPresent(verdict) && { confidence: verdict.confidence, right: truth.mark === verdict.ranked[0] }
      return {
        kind,
        locator: logit(score),
        reader: logit(verdict.real),
        isPiece: Boolean(truth),
        ...(read && { read })
      }
    })
}

async function main(): Promise<void> {
  const finds: (Find & { kind: Kind })[] = []
  for (const source of process.argv.slice(2).flatMap(sourcesIn))
    for (const photo of source.photos) finds.push(...(await findsIn(source, photo)))
  const fitted = { presence: {} as Record<Kind, object>, sureMark: {} as Record<Kind, number> }
  for (const kind of KINDS) {
    const own = finds.filter((find) => find.kind === kind)
    const pieces = own.filter(({ isPiece }) => isPiece).length
    if (!pieces)
      throw new Error(`No ${kind} with a labelled box was found. Give the folders of the calibration tables.`)
    fitted.presence[kind] = fitPresence(own)
    fitted.sureMark[kind] = fitSureMark(own)
    console.log(`${kind}: fitted to ${own.length} finds, of which ${pieces} are pieces`)
  }
  writeFileSync(ownFile('models', 'doubt.json'), `${JSON.stringify(fitted, null, 2)}\n`)
}

main().catch((error: unknown) => {
  console.error(messageOf(error))
  process.exitCode = 1
})
