import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { fakeCameraFlags } from '../testing/fake-camera'
import { CLI, DEMO, fixture, hasFfmpeg, root, scratch } from '../testing/files'
import { addressesIn, canTrace, OFFLINE, traced, writesIn } from '../testing/tracing'
import { expect, only, photo, test } from './app'

test.beforeEach(() => {
  only('electron')
  const isPossible = hasFfmpeg && canTrace()
  if (!isPossible) console.warn('SKIPPED: the privacy test, which needs Linux, strace, ip, ffmpeg and `unshare -rn`')
  test.skip(!isPossible)
  test.slow()
})

/** A new user: nothing is inherited, and so CI, which quietens some libraries, is unset. */
function newUser() {
  const [HOME, TMPDIR, log] = [scratch(), scratch(), join(scratch(), 'trace')]
  const { PATH, DISPLAY, XAUTHORITY } = process.env
  return {
    log,
    env: { HOME, TMPDIR, XDG_RUNTIME_DIR: TMPDIR, PATH, DISPLAY, XAUTHORITY },
    data: join(HOME, '.local/share/croupier')
  }
}

function offline(words: string[], env?: NodeJS.ProcessEnv) {
  const { status, stderr } = spawnSync(OFFLINE[0]!, [...OFFLINE.slice(1), ...words], {
    cwd: root,
    env,
    encoding: 'utf8'
  })
  expect(status, stderr).toBe(0)
}

/** Making a folder on the way to one of these is allowed too. */
const outside = (paths: string[], own: string[]) =>
  paths.filter((path) => !own.some((folder) => `${path}/`.startsWith(`${folder}/`) || folder.startsWith(`${path}/`)))

test('the trace is read rightly', () => {
  const log = `1 connect(3, {sa_family=AF_INET, sin_port=htons(443), sin_addr=inet_addr("192.0.2.1")}, 16) = -1
1 connect(3, {sa_family=AF_INET6, sin6_port=htons(53), sin6_flowinfo=htonl(0), inet_pton(AF_INET6, "::1", &sin6_addr)}, 28) = 0
1 bind(3, {sa_family=AF_INET, sin_port=htons(0), sin_addr=inet_addr("127.0.0.1")}, 16) = 0
1 openat(AT_FDCWD</a>, "id", O_WRONLY|O_CREAT, 0666) = 3</a/id>`
  expect([addressesIn(log), writesIn(log)]).toEqual([['192.0.2.1 443', '::1 53'], ['/a/id']])
})

test('no command reaches beyond loopback, or writes anywhere but where it is told', () => {
  const [{ log, env, data }, work] = [newUser(), scratch()]
  writeFileSync(join(work, 'record'), 'game greed\nplayers Ann, Ben\nroll DDDRRE\n')
  writeFileSync(join(work, 'players'), 'Ann\nBen\nCy\nDi\n')
  spawnSync('ffmpeg', ['-i', DEMO, '-t', '1', '-c', 'copy', join(work, 'film.webm')])
  const script = `set -e; cd ${work}; croupier() { "${process.execPath}" "${CLI}" "$@"; }
    croupier read --pieces greed "${photo('greed')}" "${fixture('formats/plain.heic')}"
    croupier score greed DDDRRG
    croupier solve --table 3,30 --hand 12,25 --die 4
    croupier odds greed
    croupier replay record --save game.croupier
    croupier verify game.croupier
    croupier seat players --table-size 2 --rounds 2
    croupier watch --pieces greed film.webm
    "${process.execPath}" "${CLI}" serve --port 0 > served & until [ -s served ]; do sleep 0.1; done; sleep 2; kill $!; wait
    croupier export exported
    croupier doctor`
  const commands = spawnSync(process.execPath, [CLI, '--help'], { encoding: 'utf8' }).stdout.split('Commands:')[1]!
  for (const [, name] of commands.matchAll(/^ {2}(?!help)(\w+)/gm)) expect(script).toContain(` ${name}`)
  offline([...traced(log), 'sh', '-c', script], env)
  const trace = readFileSync(log, 'utf8')
  expect(writesIn(trace)).toContain(join(data, 'croupier.db'))
  expect([addressesIn(trace), outside(writesIn(trace, work), [data, work])]).toEqual([[], []])
})

test('a game in the desktop app reaches nothing beyond loopback, and writes only in its own folders', () => {
  const { log, env, data } = newUser()
  const electron = [createRequire(join(root, 'package.json'))('electron'), ...fakeCameraFlags(DEMO)]
  offline([process.execPath, '--import', 'tsx', 'testing/private-game.ts', log, JSON.stringify(env), ...electron])
  const trace = readFileSync(log, 'utf8')
  expect(writesIn(trace)).toContain(join(data, 'croupier.db-journal'))
  // The desktop's sound, speech and graphics libraries keep these for any program that uses them.
  const isSystems = (path: string) =>
    /\/(\.config\/pulse|speech-dispatcher|\.cache\/(mesa_shader_cache|fontconfig))/.test(path)
  const written = writesIn(trace).filter((path) => !isSystems(path))
  const own = [data, join(env.HOME, '.config/Croupier'), env.TMPDIR]
  expect([addressesIn(trace), outside(written, own)]).toEqual([[], []])
})
