// The whole of what crosses between the window and the main process. The preload script bundles
// this file, so it imports only types.
import type { ActionId } from './actions'
import type { Command } from './commands'
import type { View } from './view'

export const CHANNELS = {
  command: 'yomi:command',
  connect: 'yomi:connect',
  drop: 'yomi:drop',
  view: 'yomi:view',
  action: 'yomi:action',
} as const

/** `DroppedFile` is the DOM's File, which only the preload script can turn into a path. */
export interface Bridge<DroppedFile> {
  /** Asks for the whole view. From then on, only the parts that change are sent. */
  connect(onView: (parts: Partial<View>) => void, onMenuAction: (action: ActionId) => void): void
  /** Resolves once the view shows the command's outcome. If it fails, the view gets a notice. */
  send(command: Command): Promise<void>
  openDropped(files: readonly DroppedFile[]): void
}
