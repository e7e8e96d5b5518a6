import type { Link } from '../../protocol/rpc'
import { pack, unpack } from '../../protocol/wire'

const RETRY_MS = 1000

export const inElectron = location.protocol === 'croupier:'

function overPort(opened: (link: Link) => void): void {
  window.addEventListener('message', ({ source, data, ports: [port] }) => {
    if (source === window && data === 'link' && port)
      opened({
        send: (message) => port.postMessage(message),
        onMessage: (handle) => (port.onmessage = (event) => handle(event.data))
      })
  })
}

function overSocket(opened: (link: Link) => void, lost: () => void): void {
  const socket = new WebSocket(`ws://${location.host}/link`)
  socket.binaryType = 'arraybuffer'
  socket.onopen = () =>
    opened({
      send: (message) => socket.send(pack(message)),
      onMessage: (handle) => (socket.onmessage = ({ data }) => handle(unpack(new Uint8Array(data as ArrayBuffer))))
    })
  socket.onclose = () => {
    lost()
    setTimeout(() => overSocket(opened, lost), RETRY_MS)
  }
}

/** Reaches the host, and reaches it again whenever the link drops. */
export const openLink = inElectron ? overPort : overSocket
