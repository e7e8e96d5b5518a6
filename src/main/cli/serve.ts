import { refuse } from '../../util/refusal'
import { dataFolder } from '../host/data-folder'
import { Host } from '../host/host'
import { forkVision } from '../host/vision-supervisor'
import { serve } from '../server/server'
import { Damage } from '../store/damage'
import { startLog } from '../support/log'
import { adviceOnLoading } from '../support/platform'
import { type Output, print } from './terminal'

const USUAL_PORT = 7177

function startHost(folder: string): Host {
  try {
    return new Host(folder, forkVision)
  } catch (error) {
    console.error(`croupier: ${adviceOnLoading(error)}`)
    // Whatever did start may have left a timer running.
    return process.exit(1)
  }
}

export async function serveCommand(options: Output & { port?: number; data?: string }): Promise<void> {
  const folder = options.data ?? dataFolder()
  startLog(folder)
  const host = startHost(folder)
  const server = await serve(host, options.port ?? USUAL_PORT)
    .catch((error: unknown) => (options.port === undefined ? serve(host, 0) : Promise.reject(error as Error)))
    .catch((error: { code?: string }) => {
      host.close()
      return refuse(
        'port',
        `Port ${options.port} is ${error.code === 'EADDRINUSE' ? 'in use' : 'not allowed'}. Choose another with --port.`
      )
    })
  if (host.storageProblem) console.error(host.storageProblem)
  // These name players, so they stay out of the log.
  for (const note of new Damage(folder).open) process.stderr.write(`${note}\n`)
  print(options, { url: server.url }, `Croupier is at ${server.url}`)
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => {
      server.close()
      host.close()
    })
}
