// A worker's timer keeps its pace while the window is hidden, when animation frames stop and the page's timers slow.
// It is told the pace, so that this file needs none of the app's code.
let timer: ReturnType<typeof setInterval> | undefined

onmessage = ({ data: everyMs }: MessageEvent<number>) => {
  clearInterval(timer)
  timer = setInterval(() => postMessage(null), everyMs)
}

export {}
