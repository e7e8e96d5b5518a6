const TYPING = 'input:not([type=checkbox], [type=radio]), textarea, select'

/** A key presses the first enabled button that names it in `aria-keyshortcuts`, within the open dialog if there is one. */
export function pressButtonForKey(event: KeyboardEvent): void {
  // A dialog's field keeps the focus for a moment after it has closed.
  const focused = (selector: string): boolean =>
    (event.target as Element).matches(`:is(${selector}):not(dialog:not([open]) *)`)
  if (event.repeat || event.altKey || focused(TYPING) || (event.key === ' ' && focused('button, input, summary')))
    return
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
  if (event.detail > 0) (event.target as Element).closest('button')?.blur()
}

export const digitKey = (index: number): string | undefined => (index < 9 ? String(index + 1) : undefined)
