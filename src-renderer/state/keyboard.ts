import { ACTIONS, type ActionId, keysOf } from '#core/ipc/actions'
import { useInteraction } from './interaction'
import { escape, isAvailable, perform } from './perform'
import { pressedKey } from './pressed-key'
import { useView } from './view'

const IS_MAC = navigator.userAgent.includes('Mac')

/** A key as it is printed on this machine's keyboard. */
export function keyLabel(key: string): string {
  const arrows: Partial<Record<string, string>> = { Up: '↑', Down: '↓', Left: '←', Right: '→' }
  return key.replace('Mod', IS_MAC ? '⌘' : 'Ctrl').replace(/\w+$/, (last) => arrows[last] ?? last)
}

export function shortcutOf(action: ActionId): string | undefined {
  return keysOf(action, useView().preferences.moveKeys).map(keyLabel)[0]
}

function matches(event: KeyboardEvent, key: string): boolean {
  const parts = key.replace('Mod', IS_MAC ? 'Meta' : 'Ctrl').split('+')
  const pressed = pressedKey(event)
  // Whether a symbol or a digit takes Shift depends on the keyboard's layout.
  const isSymbol = /^[\W\d]$/.test(pressed)
  return (
    pressed.toLowerCase() === parts.at(-1)?.toLowerCase() &&
    event.ctrlKey === parts.includes('Ctrl') &&
    event.metaKey === parts.includes('Meta') &&
    (isSymbol || event.shiftKey === parts.includes('Shift')) &&
    !event.altKey
  )
}

export function listenToKeyboard(): void {
  const view = useView()
  const interaction = useInteraction()
  // A button that was merely clicked keeps the focus, but Space should still mean analysis.
  let isTabbing = false
  window.addEventListener('pointerdown', () => (isTabbing = false), true)

  window.addEventListener('keydown', (event) => {
    isTabbing ||= event.key === 'Tab'
    if (interaction.dialog || event.defaultPrevented || event.isComposing) return
    const target = event.target instanceof HTMLElement ? event.target : document.body
    if (target.closest('[role=menu]')) return
    const pressed = pressedKey(event)
    const isTyping =
      target.matches('textarea, input:not([type=checkbox])') ||
      (isTabbing && target.matches('select'))
    if (isTyping && pressed === 'Escape') return target.blur()
    if (
      isTabbing &&
      ['Space', 'Enter'].includes(pressed) &&
      target.matches('button, input, summary')
    )
      return

    const ids = Object.keys(ACTIONS) as ActionId[]
    const action = ids.find((id) =>
      keysOf(id, view.preferences.moveKeys).some((key) => matches(event, key)),
    )
    if (!action || !isAvailable(action) || (isTyping && !('inText' in ACTIONS[action]))) return
    event.preventDefault()
    if (pressed === 'Escape') escape()
    else perform(action)
  })
}
