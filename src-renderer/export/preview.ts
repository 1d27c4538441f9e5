import { onUnmounted, watchEffect } from 'vue'
import type { WorkbenchCommand } from '#core/ipc/commands'
import { send } from '../state/view'

type Draft = Omit<Extract<WorkbenchCommand, { type: 'preview' }>, 'type'>

/** While the component lives, the view holds a preview of the draft. */
export function usePreview(draft: () => Draft): void {
  watchEffect(() => send({ type: 'preview', ...draft() }))
  onUnmounted(() => send({ type: 'preview' }))
}
