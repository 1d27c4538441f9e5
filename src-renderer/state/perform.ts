// What each named action does, whether it came from a menu, a key or a button.
import { PASS } from '#core/go/coordinates'
import { type ActionId, TOGGLES } from '#core/ipc/actions'
import type { Command } from '#core/ipc/commands'
import type { ReviewScope } from '#core/review/review-run'
import type { RolloutChoice } from '#core/rollout/choice'
import { type DialogName, type Tool, useInteraction } from './interaction'
import { useIteration } from './iteration'
import { useLayout } from './layout'
import { useReview } from './review'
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

function switchRecord(direction: 1 | -1): void {
  const { tabs, game } = useView()
  const next = tabs.at((tabs.findIndex(({ id }) => id === game.record) + direction) % tabs.length)
  if (next) send({ type: 'select-record', id: next.id })
}

/** Escape leaves one thing at a time, so that putting a tool down doesn't end a review. */
export function escape(): void {
  const [interaction, layout] = [useInteraction(), useLayout()]
  if (useView().library) perform('library')
  else if (interaction.tool !== 'play') interaction.tool = 'play'
  else if (layout.isBoardOnly) layout.isBoardOnly = false
  else perform('stop-everything')
}

function take(tool: Tool): () => void {
  return () => (useInteraction().tool = tool)
}

/** Setting up or marking with an idle engine is editing. Beside a review it is teaching. */
function takeForEditing(tool: Tool): () => void {
  return () => {
    const { activity, jobs, analysis } = useView()
    const isIdle = !activity.isAnalysing && jobs.length === 0 && !analysis.analysis
    if (isIdle && useLayout().arrangement === 'analysing') useLayout().arrange('editing')
    useInteraction().tool = tool
  }
}

function toggleAnalysis(): void {
  if (useLayout().arrangement === 'editing') useLayout().arrange('analysing')
  send({ type: 'toggle-analysis' })
}

export function startReview(scope: ReviewScope): void {
  useLayout().arrange('reviewing')
  send({ type: 'review', scope })
}

function stepToMoment(direction: 1 | -1): void {
  useLayout().arrange('reviewing')
  useReview().stepToMoment(direction)
}

function explain(): void {
  const { why } = useView()
  useLayout().summon('why')
  if (why && !why.explanation.hasLookedAhead) send({ type: 'explain', nodes: [why.loss.before] })
}

/** In a drill that has been answered, its key leads on to the next. */
function playOrGoOn(): void {
  const { sitting } = useView()
  const isAnswered = sitting?.kind === 'drill' && sitting.feedback.length > 0
  send(isAnswered ? { type: 'sitting', action: 'go-on' } : { type: 'engine-move' })
}

function stepSearch(): void {
  useLayout().summon('search-tree')
  useIteration().step()
}

const EFFECTS: Readonly<Record<ActionId, Command | (() => void)>> = {
  'new-game': open('new-game'),
  open: { type: 'open' },
  'open-folder': { type: 'add-folder' },
  library: () => send({ type: 'show-library', isShown: !useView().library }),
  save: { type: 'save' },
  'save-as': { type: 'save-as' },
  export: open('export'),
  'close-record': () => send({ type: 'close-record', id: useView().game.record }),
  handout: open('handout'),
  'next-record': () => switchRecord(1),
  'previous-record': () => switchRecord(-1),
  settings: open('settings'),
  undo: { type: 'undo' },
  redo: { type: 'redo' },
  'copy-sgf': { type: 'copy-sgf' },
  'copy-image': { type: 'copy-image', figure: {} },
  'paste-sgf': { type: 'paste-sgf' },
  pass: { type: 'play', moves: [PASS] },
  'switch-turn': { type: 'switch-turn' },
  promote: { type: 'promote' },
  'delete-node': { type: 'delete-node' },
  'game-info': open('game-info'),
  'tool-play': take('play'),
  'tool-B': takeForEditing('B'),
  'tool-W': takeForEditing('W'),
  'tool-triangle': takeForEditing('triangle'),
  'tool-square': takeForEditing('square'),
  'tool-circle': takeForEditing('circle'),
  'tool-cross': takeForEditing('cross'),
  'tool-letter': takeForEditing('letter'),
  'tool-number': takeForEditing('number'),
  'tool-label': takeForEditing('label'),
  'tool-line': takeForEditing('line'),
  'tool-arrow': takeForEditing('arrow'),
  'tool-only': take('only'),
  'tool-avoid': take('avoid'),
  back: { type: 'step', count: -1 },
  forward: { type: 'step', count: 1 },
  'back-ten': { type: 'step', count: -10 },
  'forward-ten': { type: 'step', count: 10 },
  start: { type: 'step', count: -TO_THE_END },
  end: { type: 'step', count: TO_THE_END },
  'previous-variation': { type: 'switch-variation', direction: -1 },
  'next-variation': { type: 'switch-variation', direction: 1 },
  'go-to-move': open('go-to-move'),
  'back-to-game': { type: 'back-to-game' },
  'previous-moment': () => stepToMoment(-1),
  'next-moment': () => stepToMoment(1),
  'previous-mistake': { type: 'go-to-mistake', direction: -1 },
  'next-mistake': { type: 'go-to-mistake', direction: 1 },
  'next-rollout': { type: 'go-to-rollout' },
  'type-point': open('type-point'),
  'toggle-analysis': toggleAnalysis,
  'step-search': stepSearch,
  'engine-move': playOrGoOn,
  'toggle-opponent': { type: 'toggle-opponent' },
  guess: () => send({ type: 'guess', side: useView().position.toPlay }),
  drill: { type: 'drill' },
  'work-through-problems': { type: 'work-through-problems' },
  review: () => startReview({}),
  explain,
  'review-part': open('review'),
  'review-summary': open('summary'),
  'roll-out': rollOut,
  'compare-played': () => askAbout({ kind: 'played' }),
  'roll-out-position': { type: 'roll-out', choice: { kind: 'moves', moves: [null] } },
  'extend-everything': () => askAbout({ kind: 'everything' }),
  'toggle-counting': { type: 'toggle-counting' },
  'find-problem': { type: 'find-problem' },
  'ask-life': take('life'),
  'ask-connection': take('connection'),
  'solve-score': { type: 'pose-problem', kind: 'score', targets: [] },
  workers: open('workers'),
  networks: open('networks'),
  engines: open('engines'),
  jobs: open('jobs'),
  'stop-everything': { type: 'stop-everything' },
  'toggle-candidates': toggle('toggle-candidates'),
  'toggle-ownership': toggle('toggle-ownership'),
  'toggle-policy': toggle('toggle-policy'),
  'toggle-numbers': toggle('toggle-numbers'),
  'toggle-coordinates': toggle('toggle-coordinates'),
  'toggle-variation-numbers': toggle('toggle-variation-numbers'),
  'arrange-reviewing': () => useLayout().arrange('reviewing'),
  'arrange-analysing': () => useLayout().arrange('analysing'),
  'arrange-editing': () => useLayout().arrange('editing'),
  'board-only': () => (useLayout().isBoardOnly = !useLayout().isBoardOnly),
  'larger-text': scaleText(0.1),
  'smaller-text': scaleText(-0.1),
  shortcuts: open('shortcuts'),
  about: { type: 'about' },
}

/** All else is about the board, which the library hides. */
const IN_LIBRARY: readonly ActionId[] = [
  ...([
    'new-game',
    'open',
    'open-folder',
    'library',
    'paste-sgf',
    'next-record',
    'previous-record',
  ] as const),
  ...(['drill', 'work-through-problems'] as const),
  ...(['networks', 'engines', 'workers', 'jobs', 'stop-everything'] as const),
  ...(['settings', 'larger-text', 'smaller-text', 'shortcuts', 'about'] as const),
]

export const isAvailable = (action: ActionId): boolean =>
  !useView().library || IN_LIBRARY.includes(action)

export function perform(action: ActionId): void {
  if (!isAvailable(action)) return
  const effect = EFFECTS[action]
  if (typeof effect === 'function') effect()
  else send(effect)
}
