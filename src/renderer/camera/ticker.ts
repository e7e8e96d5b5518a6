// A worker's timer keeps its pace while the window is hidden, when animation frames stop and the page's timers slow.
const TICK_MS = 50

setInterval(() => postMessage(null), TICK_MS)

export {}
