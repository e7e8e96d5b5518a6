import { refuse } from '../../util/refusal'
import { dataFolder } from '../host/data-folder'
import { Host } from '../host/host'
import { forkVision } from '../host/vision-supervisor'
import { serve } from '../server/server'
import { type Output, print } from './terminal'

const USUAL_PORT = 7177

export async function serveCommand(options: Output & { port?: number; data?: string }): Promise<void> {
  const host = new Host(options.data ?? dataFolder(), forkVision)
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
  print(options, { url: server.url }, `Croupier is at ${server.url}`)
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => {
      server.close()
      host.close()
    })
}
