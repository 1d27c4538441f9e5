import { onUnmounted, watchEffect } from 'vue'
import type { Draft } from '#core/ipc/commands'
import { send } from '../state/view'

/** While the component lives, the view holds a preview of the draft. */
export function usePreview(draft: () => Draft): void {
  watchEffect(() => send({ type: 'preview', ...draft() }))
  onUnmounted(() => send({ type: 'preview' }))
}
