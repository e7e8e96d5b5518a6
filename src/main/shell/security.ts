import { app, protocol, session } from 'electron'
import { screenFile } from '../web/pages'

const SCHEME = 'croupier'
export const APP_URL = `${SCHEME}://app/`

const isOurs = (url: string | undefined): boolean => `${url}/`.startsWith(APP_URL)

/** Must run before the app is ready. */
export function restrictWindows(): void {
  // A scheme of our own gives the page an origin and a content policy, which file: does not.
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true } }
  ])
  // Chromium would otherwise be free to fetch things of its own accord.
  for (const name of ['disable-background-networking', 'disable-component-update', 'no-pings'])
    app.commandLine.appendSwitch(name)
  app.on('web-contents-created', (_, contents) => {
    // The app is one page. A dropped file or a link must not replace it, or open another.
    contents.on('will-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })
}

export function restrictSession(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const { body, ...init } = await screenFile(new URL(url).pathname)
    return new Response(body as BodyInit, init)
  })
  const { defaultSession } = session
  // The camera, and nothing else: not even the microphone.
  defaultSession.setPermissionRequestHandler((_, permission, grant, details) => {
    const types = 'mediaTypes' in details ? details.mediaTypes : undefined
    grant(permission === 'media' && isOurs(details.requestingUrl) && types?.join() === 'video')
  })
  // Listing the cameras is a check, which Electron may call audio. Opening a microphone is a request, refused above.
  defaultSession.setPermissionCheckHandler((_, permission, origin) => permission === 'media' && isOurs(origin))
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false)
  if (process.platform !== 'darwin') defaultSession.setSpellCheckerLanguages([])
}
