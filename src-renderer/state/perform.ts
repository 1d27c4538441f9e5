// What each named action does, whether it came from a menu, a key or a button.
import { PASS } from '#core/go/coordinates'
import { type ActionId, TOGGLES } from '#core/ipc/actions'
import type { Command } from '#core/ipc/commands'
import type { RolloutChoice } from '#core/rollout/choice'
import { type DialogName, useInteraction } from './interaction'
import { useIteration } from './iteration'
import { send, setPreferences, useView } from './view'

const TO_THE_END = 1e9
const BEST_MOVES = 3

function open(name: DialogName): () => void {
  return () => (useInteraction().dialog = name)
}

function toggle(action: keyof typeof TOGGLES): () => void {
  return () => setPreferences({ [TOGGLES[action]]: !useView().preferences[TOGGLES[action]] })
}

function scaleText(change: number): () => void {
  return () => {
    const scale = Math.round((useView().preferences.textScale + change) * 10) / 10
    setPreferences({ textScale: Math.min(Math.max(scale, 0.8), 2) })
  }
}

/** By the network or by playouts, as the user has chosen. */
export function askAbout(choice: RolloutChoice): void {
  send({ type: useView().preferences.rolloutMethod === 'network' ? 'compare' : 'roll-out', choice })
}

/** The ticked moves along with those rolled out here already; or, with neither, the best few. */
function rollOut(): void {
  const { picked } = useInteraction()
  const { rollouts, preferences } = useView()
  const compared = rollouts.contests.flatMap(({ rows }) => rows.map(({ move }) => move))
  const playedOut = rollouts.rows.flatMap(({ figures, lock }) =>
    figures && !lock ? [figures.move] : [],
  )
  // Where this method has nothing yet, it takes up the moves that the other was asked about.
  const [own, others] =
    preferences.rolloutMethod === 'network' ? [compared, playedOut] : [playedOut, compared]
  const also = own.length > 0 ? picked : [...others.flatMap((move) => move ?? []), ...picked]
  askAbout(
    own.length + also.length > 0 ? { kind: 'saved', also } : { kind: 'best', count: BEST_MOVES },
  )
}

function nextRecord(): void {
  const { tabs, game } = useView()
  const next = tabs[(tabs.findIndex(({ id }) => id === game.record) + 1) % tabs.length]
  if (next) send({ type: 'select-record', id: next.id })
}

function stopEverything(): void {
  useInteraction().tool = 'play'
  send({ type: 'stop-everything' })
}

const EFFECTS: Readonly<Record<ActionId, Command | (() => void)>> = {
  'new-game': open('new-game'),
  open: { type: 'open' },
  save: { type: 'save' },
  'save-as': { type: 'save-as' },
  export: open('export'),
  'close-record': () => send({ type: 'close-record', id: useView().game.record }),
  'next-record': nextRecord,
  settings: open('settings'),
  undo: { type: 'undo' },
  redo: { type: 'redo' },
  'copy-sgf': { type: 'copy-sgf' },
  'paste-sgf': { type: 'paste-sgf' },
  pass: { type: 'play', moves: [PASS] },
  'switch-turn': { type: 'switch-turn' },
  promote: { type: 'promote' },
  'delete-node': { type: 'delete-node' },
  'game-info': open('game-info'),
  back: { type: 'step', count: -1 },
  forward: { type: 'step', count: 1 },
  'back-ten': { type: 'step', count: -10 },
  'forward-ten': { type: 'step', count: 10 },
  start: { type: 'step', count: -TO_THE_END },
  end: { type: 'step', count: TO_THE_END },
  'previous-variation': { type: 'switch-variation', direction: -1 },
  'next-variation': { type: 'switch-variation', direction: 1 },
  'previous-mistake': { type: 'go-to-mistake', direction: -1 },
  'next-mistake': { type: 'go-to-mistake', direction: 1 },
  'next-rollout': { type: 'go-to-rollout' },
  'type-point': open('type-point'),
  'toggle-analysis': { type: 'toggle-analysis' },
  'step-search': () => useIteration().step(),
  'engine-move': { type: 'engine-move' },
  'toggle-opponent': { type: 'toggle-opponent' },
  review: { type: 'review', scope: {} },
  'review-part': open('review'),
  'review-summary': open('summary'),
  'roll-out': rollOut,
  'compare-played': () => askAbout({ kind: 'played' }),
  'roll-out-position': { type: 'roll-out', choice: { kind: 'moves', moves: [null] } },
  'extend-everything': () => askAbout({ kind: 'everything' }),
  'toggle-counting': { type: 'toggle-counting' },
  'ask-life': () => (useInteraction().tool = 'life'),
  'ask-connection': () => (useInteraction().tool = 'connection'),
  'solve-score': { type: 'pose-problem', kind: 'score', targets: [] },
  workers: open('workers'),
  networks: open('networks'),
  engines: open('engines'),
  jobs: open('jobs'),
  'stop-everything': stopEverything,
  'toggle-candidates': toggle('toggle-candidates'),
  'toggle-ownership': toggle('toggle-ownership'),
  'toggle-policy': toggle('toggle-policy'),
  'toggle-numbers': toggle('toggle-numbers'),
  'toggle-coordinates': toggle('toggle-coordinates'),
  'larger-text': scaleText(0.1),
  'smaller-text': scaleText(-0.1),
  shortcuts: open('shortcuts'),
  about: { type: 'about' },
}

export function perform(action: ActionId): void {
  const effect = EFFECTS[action]
  if (typeof effect === 'function') effect()
  else send(effect)
}
