import { ipcRenderer } from 'electron'

// The page gets one port to the host, and nothing else of Electron or Node.
ipcRenderer.once('link', ({ ports }) => window.postMessage('link', location.origin, ports))
