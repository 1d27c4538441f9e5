// Everything that the window may ask for. The main process checks each request against this, once.
// No command carries a path or a program: those come from native dialogs alone.
import * as z from 'zod'
import { LONGEST_LABEL } from '../drawing/board-drawing'
import { NAMED_CROPS } from '../export/crop'
import { EXPORT_FORMATS } from '../export/formats'
import { ENCODINGS } from '../formats/encodings'
import { MAX_SIDE } from '../go/coordinates'
import { moveSchema, pointSchema } from '../go/schemas'
import { querySchema } from '../library/listing'
import { TEXT_FIELDS, type TextField } from '../record/game-info'
import type { NodeId } from '../record/game-tree'
import { MARK_TOOLS } from '../record/mark-edits'
import { reviewScopeSchema } from '../review/review-run'
import { rolloutChoiceSchema } from '../rollout/choice'
import { PROBLEM_KINDS } from '../solver/problem'
import { listedGameSchema } from './library-view'
import { preferencesSchema } from './preferences'

const index = z.int().min(0)
const node = index.transform((id) => id as NodeId)
const point = pointSchema
const moves = z.array(moveSchema).max(2000)
const points = z.array(point).max(MAX_SIDE ** 2)
const color = z.enum(['B', 'W'])
const direction = z.literal([1, -1])
const side = z.int().min(1).max(MAX_SIDE)
const komi = z.number().min(-1000).max(1000)
const line = z.string().max(10_000)

const textFields = Object.fromEntries(
  Object.keys(TEXT_FIELDS).map((field) => [field, line]),
) as Record<TextField, typeof line>

const nodes = z.array(node).max(10_000)

const SITTING_ACTIONS = ['resign', 'go-on', 'try-again', 'reveal'] as const
export type SittingAction = (typeof SITTING_ACTIONS)[number]

const figure = z
  .strictObject({
    from: index,
    renumbers: z.boolean(),
    crop: z.enum(NAMED_CROPS),
    isMonochrome: z.boolean(),
  })
  .partial()

const lesson = z
  .strictObject({
    title: line,
    student: color,
    positions: nodes,
    omitsIntroduction: z.boolean(),
    asProblems: z.boolean(),
    isMonochrome: z.boolean(),
  })
  .partial()

function command<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape })
}

/** Moving about in the game on the board, and changing it. */
const gameCommandSchema = z.discriminatedUnion('type', [
  command('go-to', { node }),
  command('go-to-move', { moveNumber: index }),
  // By default, to where the variation on the board left it.
  command('back-to-game', { node: node.optional() }),
  command('step', { count: z.int() }),
  command('switch-variation', { direction }),
  command('go-to-mistake', { direction }),
  command('go-to-rollout', {}),
  command('play', { moves }),
  command('add-variation', { moves }),
  command('set-stone', { color, point }),
  command('mark', { tool: z.enum(MARK_TOOLS), point }),
  command('label', { point, text: z.string().max(2 * LONGEST_LABEL) }),
  command('draw-line', { from: point, to: point, arrow: z.boolean() }),
  command('switch-turn', {}),
  command('set-info', { info: z.strictObject({ ...textFields, komi: komi.nullable() }) }),
  command('promote', {}),
  command('delete-node', {}),
  command('undo', {}),
  command('redo', {}),
])

const workbenchCommandSchema = z.discriminatedUnion('type', [
  command('new-game', {
    size: z.strictObject({ width: side, height: side }),
    handicap: index.max(9),
    komi,
    rules: line,
    // The side that the user takes, against the opponent that the preferences name.
    playsAs: color.optional(),
  }),
  command('show-library', { isShown: z.boolean() }),
  // Without a side, both sides' moves are asked.
  command('guess', { side: color.optional() }),
  command('select-record', { id: index }),
  command('select-game', { index }),
  // It names its game, as the last keystrokes may arrive after another has come on the board.
  command('comment', { record: index, gameIndex: index, node, text: z.string().max(1_000_000) }),
  command('dismiss-warnings', {}),
  // With neither, the preview ends.
  command('preview', { figure: figure.optional(), lesson: lesson.optional() }),
  command('set-preferences', { changes: preferencesSchema.partial() }),
])

/** Starting and stopping the engines' work. */
const workCommandSchema = z.discriminatedUnion('type', [
  command('toggle-analysis', {}),
  command('restrict', {
    mode: z.enum(['only', 'avoid']),
    points,
  }),
  command('open-branch', { path: moves }),
  command('step-search', {}),
  command('engine-move', {}),
  command('toggle-opponent', {}),
  command('sitting', { action: z.enum(SITTING_ACTIONS) }),
  command('compare', { choice: rolloutChoiceSchema }),
  command('discard-comparison', { index }),
  command('roll-out', { choice: rolloutChoiceSchema }),
  command('restart-rollout', { index }),
  command('discard-rollout', { index }),
  command('review', { scope: reviewScopeSchema }),
  // The moves that were played in these positions.
  command('explain', { nodes }),
  command('show-analyst', { family: line }),
  command('pose-problem', { kind: z.enum(PROBLEM_KINDS), targets: z.array(point).max(2) }),
  command('find-problem', {}),
  command('adjust-region', { points }),
  command('solve', {}),
  command('add-proof', { first: color }),
  command('dismiss-problem', {}),
  command('toggle-counting', {}),
  command('turn-group', { point }),
  command('propose-dead', {}),
  command('record-count', {}),
  command('stop-jobs', { ids: z.array(index).max(10_000) }),
  command('stop-everything', {}),
])

/** What needs the disk, the clipboard or a native dialog. */
const fileCommandSchema = z.discriminatedUnion('type', [
  command('open', {}),
  command('reopen', { encoding: z.enum(Object.keys(ENCODINGS)) }),
  command('save', {}),
  command('save-as', {}),
  command('export', {
    format: z.enum([...EXPORT_FORMATS, 'pdf']),
    resumable: z.boolean().optional(),
    isBrief: z.boolean().optional(),
    figure: figure.optional(),
    lesson: lesson.optional(),
  }),
  command('copy-image', { figure }),
  command('close-record', { id: index }),
  command('copy-sgf', {}),
  command('paste-sgf', {}),
  command('recover', { restore: z.boolean() }),
])

/** Keeping the list of engines. An engine is known here by its name in that list alone. */
const engineCommandSchema = z.discriminatedUnion('type', [
  command('set-up-katago', {}),
  command('add-copied-engine', {}),
  command('reload-engines', {}),
  command('start-engine', { name: line }),
  command('stop-engine', { name: line }),
  command('remove-engine', { name: line }),
])

/** Keeping the networks, which are known here by their names in the list. */
const networkCommandSchema = z.discriminatedUnion('type', [
  command('measure-networks', { again: z.boolean() }),
  command('download-network', { name: line }),
  command('stop-download', { name: line }),
  command('add-network', {}),
  command('choose-network', { name: line }),
  command('remove-network', { name: line }),
])

/** The library's folders, and what is done with their games. */
const libraryCommandSchema = z.discriminatedUnion('type', [
  command('add-folder', {}),
  command('remove-folder', { index }),
  command('list-games', { query: querySchema, first: index }),
  command('preview-game', { game: listedGameSchema }),
  // With a move's number, at the position that it was played in.
  command('open-game', { game: listedGameSchema, moveNumber: index.optional() }),
  command('choose-analyst', { analyst: line }),
  command('review-library', {}),
  command('fetch-games', { source: z.string().trim().min(1).max(500) }),
  command('drill', {}),
  // Those listed in the library if that is shown, and otherwise those of the record on the board.
  command('work-through-problems', {}),
])

export const commandSchema = z.discriminatedUnion('type', [
  gameCommandSchema,
  workbenchCommandSchema,
  workCommandSchema,
  fileCommandSchema,
  engineCommandSchema,
  networkCommandSchema,
  libraryCommandSchema,
  command('about', {}),
])

export type GameCommand = z.infer<typeof gameCommandSchema>
export type WorkbenchCommand = z.infer<typeof workbenchCommandSchema>
export type WorkCommand = z.infer<typeof workCommandSchema>
export type FileCommand = z.infer<typeof fileCommandSchema>
export type EngineCommand = z.infer<typeof engineCommandSchema>
export type NetworkCommand = z.infer<typeof networkCommandSchema>
export type LibraryCommand = z.infer<typeof libraryCommandSchema>
export type Command = z.infer<typeof commandSchema>

/** The export that the user is making up. */
export type Draft = Omit<Extract<WorkbenchCommand, { type: 'preview' }>, 'type'>

function isAmong<Kind extends Command>(schema: {
  options: readonly { shape: { type: { value: Kind['type'] } } }[]
}): (command: Command) => command is Kind {
  return (command): command is Kind =>
    schema.options.some(({ shape }) => shape.type.value === command.type)
}

export const isGameCommand = isAmong<GameCommand>(gameCommandSchema)
export const isWorkCommand = isAmong<WorkCommand>(workCommandSchema)
export const isFileCommand = isAmong<FileCommand>(fileCommandSchema)
export const isEngineCommand = isAmong<EngineCommand>(engineCommandSchema)
export const isLibraryCommand = isAmong<LibraryCommand>(libraryCommandSchema)
export const isNetworkCommand = isAmong<NetworkCommand>(networkCommandSchema)
