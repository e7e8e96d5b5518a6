/** Markup that is safe as it stands. Anything else put into a template is escaped. */
export class Html {
  constructor(readonly text: string) {}
}

type Part = Html | string | number | undefined | false | Part[]

function render(part: Part): string {
  if (part instanceof Html) return part.text
  if (Array.isArray(part)) return part.map(render).join('')
  return part === undefined || part === false
    ? ''
    : String(part).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
}

export const html = (strings: TemplateStringsArray, ...parts: Part[]): Html =>
  new Html(strings.map((text, index) => text + render(parts[index])).join(''))

const STYLE = new Html(`
body { font: 15px/1.45 system-ui, sans-serif; max-width: 52rem; margin: 2rem auto; padding: 0 1rem; color: #111; overflow-wrap: anywhere }
table { border-collapse: collapse } td, th { border-bottom: 1px solid #bbb; padding: .25rem 1rem .25rem 0; text-align: left }
section { break-inside: avoid; border-top: 1px solid #bbb; margin-top: 1rem } h2 { font-size: 1.1rem; margin-bottom: .2rem }
img { max-width: 100%; max-height: 9cm } p, ul { margin: .3rem 0 } small { color: #555 }`)

/** A whole page that loads nothing and runs nothing. */
export const page = (title: string, body: Html): string =>
  html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta
        http-equiv="Content-Security-Policy"
        content="default-src 'none'; img-src data:; style-src 'unsafe-inline'"
      />
      <title>${title}</title>
      ${new Html(`<style>${STYLE.text}</style>`)}
      <h1>${title}</h1>
      ${body}
    </html>`.text
