import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { fakeCameraFlags } from '../testing/fake-camera'
import { DEMO, hasFfmpeg, root, scratch } from '../testing/files'
import { button, expect, newGame, only, test } from './app'

test('the unpacked Linux app reads a frame from the camera, and stores the game', async ({ launch }) => {
  only('electron')
  test.skip(process.platform !== 'linux' || !hasFfmpeg, 'needs Linux and ffmpeg')
  test.slow()
  const [output, data] = [scratch(), scratch()]
  const runtime = process.env.ELECTRON_OVERRIDE_DIST_PATH ?? join(root, 'node_modules/electron/dist')
  execFileSync(
    'npx',
    ['electron-builder', '--linux', 'dir', `-c.electronDist=${runtime}`, `-c.directories.output=${output}`],
    { cwd: root }
  )
  const folder = join(
    output,
    readdirSync(output).find((name) => name.endsWith('unpacked'))!
  )
  const binaries = readdirSync(join(folder, 'resources'), { recursive: true }).filter((path) =>
    /\.(node|so[.\d]*|dll|dylib)$/.test(path)
  )
  expect(binaries.length).toBeGreaterThan(2)
  expect(binaries.filter((path) => !new RegExp(`linux[/-]${process.arch}(/|-gnu)`).test(path))).toEqual([])

  const resources = (...parts: string[]) => readFileSync(join(folder, 'resources', ...parts), 'utf8')
  expect(resources('NOTICES.txt')).toMatch(/CC BY 4\.0[^]*GNU LESSER GENERAL PUBLIC LICENSE/)
  expect(resources('LICENSE') + resources('MODEL-CARD.md')).toMatch(/MIT[^]*## Data/)
  expect(resources('app.asar.unpacked/node_modules/libheif-js/wasm-bundle.js')).toContain('libheif-bundle')

  const app = spawn(join(folder, 'croupier'), ['--no-sandbox', '--remote-debugging-port=0', ...fakeCameraFlags(DEMO)], {
    env: { ...process.env, CROUPIER_DATA: data }
  })
  try {
    let log = ''
    app.stderr.on('data', (text) => (log += text))
    await expect.poll(() => log).toMatch(/ws:\/\/\S+\n/)
    const [context] = (await chromium.connectOverCDP(/ws:\/\/\S+/.exec(log)![0], { noDefaults: true })).contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    await newGame(page, 'Greed', ['Ann', 'Ben'], { camera: true })
    await expect(page.getByLabel('Points at risk')).toHaveText('150')
  } finally {
    if (app.kill('SIGKILL')) await once(app, 'exit')
  }
  const { page } = await launch({ data })
  await button(page, /^Resume/).click()
  await button(page, 'Check a roll').click()
  await expect(page.getByRole('img', { name: 'The table' })).toHaveJSProperty('naturalWidth', 1280)
})

test('the macOS build asks for the camera', () => {
  only('electron')
  expect(readFileSync(join(root, 'build/entitlements.mac.plist'), 'utf8')).toMatch(
    /security\.device\.camera<\/key>\s*<true/
  )
  expect(readFileSync(join(root, 'electron-builder.yml'), 'utf8')).toMatch(
    /entitlementsInherit: build\/entitlements.mac.plist[^]*NSCameraUsageDescription: \w/
  )
})
