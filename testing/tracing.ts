import { spawnSync } from 'node:child_process'

const CALLS =
  'connect,sendto,sendmsg,sendmmsg,bind,?open,openat,?creat,?mkdir,mkdirat,?rename,renameat,renameat2,?symlink,symlinkat'

/** The words that run a command with no network but loopback, so that a failure sends nothing. */
export const OFFLINE = ['unshare', '-rn', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh']

/** The words that log each connection and each file opened by a command and its children. */
export const traced = (log: string) => ['strace', '-f', '-y', '-qq', '--seccomp-bpf', '-e', `trace=${CALLS}`, '-o', log]

export const canTrace = () => spawnSync(OFFLINE[0]!, [...OFFLINE.slice(1), ...traced('/dev/null'), 'true']).status === 0

/** Every address beyond loopback that was tried. A name server counts even on loopback, since it would pass the name on. */
export function addressesIn(log: string) {
  const found = [...log.matchAll(/sin6?_port=htons\((\d+)\),[^}]*?"([\da-f.:]+)"/g)]
  const beyond = found.filter(([, port, address]) => port === '53' || !/^(127\.|::1$)/.test(address!))
  return [...new Set(beyond.map(([, port, address]) => `${address} ${port}`))]
}

/** Every path that was made or opened for writing, whether or not that worked. */
export function writesIn(log: string, workingFolder = '.') {
  const writing = log
    .split('\n')
    .filter((line) => /O_WRONLY|O_RDWR|O_CREAT|\b(creat|mkdir|rename|symlink)\w*\(/.test(line))
  const paths = writing.flatMap((line) => {
    const [, folder = workingFolder, path] = [...line.matchAll(/(?:<([^>]*)>, )?"([^"]*)"/g)].at(-1) ?? []
    return path === undefined ? [] : path.startsWith('/') ? path : `${folder}/${path}`
  })
  return [...new Set(paths)].filter((path) => !/^\/(dev|proc)\//.test(path))
}
