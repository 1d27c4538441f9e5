// The view that the main process sends, and the way to ask it for changes.
import { defineStore } from 'pinia'
import { type ComputedRef, computed, shallowReactive, toRefs } from 'vue'
import { leadFor, winRateFor } from '#core/engine/engine'
import type { Color, Move } from '#core/go/coordinates'
import type { ActionId } from '#core/ipc/actions'
import type { Command } from '#core/ipc/commands'
import type { Preferences } from '#core/ipc/preferences'
import type { View } from '#core/ipc/view'
import { formatPercent, formatSigned, moveName } from '#core/wording'
import { language, words } from './words'

/** Shallow, since each part is replaced whole. It is filled before anything is mounted. */
const received = shallowReactive({
  notice: undefined,
  secondOpinion: undefined,
  instinct: undefined,
  lastLoss: undefined,
  why: undefined,
  preview: undefined,
  solver: undefined,
  count: undefined,
  queue: undefined,
  sitting: undefined,
  library: undefined,
  gamePreview: undefined,
  player: undefined,
} as View)

/** Resolves once the first view has arrived. */
export function connect(onMenuAction: (action: ActionId) => void): Promise<void> {
  return new Promise((resolve) => {
    window.yomi.connect((parts) => {
      Object.assign(received, parts)
      language.value = received.language
      resolve()
    }, onMenuAction)
  })
}

export function send(command: Command): void {
  void window.yomi.send(command)
}

export function setPreferences(changes: Partial<Preferences>): void {
  send({ type: 'set-preferences', changes })
}

export const useView = defineStore('view', () => {
  /** Whose side the figures are shown from. */
  const side: ComputedRef<Color> = computed(() => {
    const { perspective } = received.preferences
    return perspective === 'to-play' ? received.position.toPlay : perspective
  })
  /** The external engine that analyses, if one does. */
  const engine = computed(() =>
    received.engines.find(({ name }) => name === received.preferences.engine),
  )
  return {
    ...toRefs(received),
    side,
    engine,
    vertex: (move: Move): string => words(moveName(move, received.position)),
    winText: (blackWinRate: number): string => formatPercent(winRateFor(side.value, blackWinRate)),
    leadText: (blackLead: number): string => formatSigned(leadFor(side.value, blackLead)),
  }
})
