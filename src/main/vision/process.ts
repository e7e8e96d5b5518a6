// The entry of the vision process: a utility process under Electron, and a child process under Node.
import { connect, type Link } from '../../protocol/rpc'
import { VISION_CALLS } from './calls'
import { createVision } from './service'

const { parentPort } = process as Partial<Pick<NodeJS.Process, 'parentPort'>>

const link: Link = parentPort
  ? {
      send: (message) => parentPort.postMessage(message),
      onMessage: (handle) => parentPort.on('message', ({ data }) => handle(data))
    }
  : { send: (message) => process.send?.(message), onMessage: (handle) => process.on('message', handle) }

connect(link, VISION_CALLS, createVision())
process.on('disconnect', () => process.exit())
