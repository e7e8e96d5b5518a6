const TYPING = 'input:not([type=checkbox], [type=radio]), textarea, select'

let lastPressed: Element | null = null

/** A key presses the first enabled button that names it in `aria-keyshortcuts`, within the open dialog if there is one. */
export function pressButtonForKey(event: KeyboardEvent): void {
  // A dialog's field keeps the focus for a moment after it has closed.
  const focused = (selector: string): boolean =>
    (event.target as Element).matches(`:is(${selector}):not(dialog:not([open]) *)`)
  // In a game, Space is for the turn. It must not press again a button that was reached by Tab and has done its job.
  const spent = event.key === ' ' && event.target === lastPressed && focused('[data-step] button:not(dialog *)')
  if (spent) event.preventDefault()
  if (event.repeat || event.altKey || focused(TYPING)) return
  if (event.key === ' ' && !spent && focused('button, input, summary')) return
  const control = event.ctrlKey || event.metaKey ? `control+${event.shiftKey ? 'shift+' : ''}` : ''
  const key = control + (event.key === ' ' ? 'space' : event.key.toLowerCase())
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document
  const buttons = [...scope.querySelectorAll<HTMLButtonElement>('button[aria-keyshortcuts]:enabled')]
  const button = buttons.find((one) => one.getAttribute('aria-keyshortcuts')?.toLowerCase().split(' ').includes(key))
  if (!button) return
  event.preventDefault()
  button.click()
}

/** A tapped button gives up the focus, or Space would press it again instead of sticking. */
export function releaseTappedButton(event: MouseEvent): void {
  const button = (event.target as Element).closest('button')
  if (event.detail > 0) button?.blur()
  else if (event.isTrusted) lastPressed = button
}

export const digitKey = (index: number): string | undefined => (index < 9 ? String(index + 1) : undefined)
