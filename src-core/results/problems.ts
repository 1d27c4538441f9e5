// A problem as the record keeps it, so that its moves can be judged after reopening.
// docs/solver.md specifies the format.
import * as z from 'zod'
import { type BoardSize, type Point, formatVertex, isPoint, parseVertex } from '../go/coordinates'
import { formatEntry, parseEntry } from './entries'
import { fingerprintText } from './fields'
import { type Format, isKnownFormat } from './fingerprint'
import { Shelf } from './shelf'

const fieldsSchema = z.object({
  position: fingerprintText,
  kind: z.enum(['life', 'connection', 'score']),
  targets: z.string(),
  region: z.string().max(2000),
})

export interface StoredProblem {
  /** The fingerprint of the position, with the side that moves first. */
  readonly position: string
  readonly format: Format
  readonly kind: z.infer<typeof fieldsSchema>['kind']
  readonly targets: readonly Point[]
  readonly region: readonly Point[]
}

function parseProblem(text: string, size: BoardSize): StoredProblem | undefined {
  const { version, fields } = parseEntry(text)
  const parsed = fieldsSchema.safeParse(fields).data
  if (!parsed || !isKnownFormat(version)) return undefined
  const pointsIn = (list: string): Point[] =>
    list
      .split(',')
      .map((vertex) => parseVertex(vertex, size))
      .filter(isPoint)
  return {
    ...parsed,
    format: version,
    targets: pointsIn(parsed.targets),
    region: pointsIn(parsed.region),
  }
}

export function formatProblem(
  { position, format, kind, targets, region }: StoredProblem,
  size: BoardSize,
): string {
  const list = (points: readonly Point[]): string =>
    points.map((point) => formatVertex(point, size)).join(',')
  return formatEntry(format, {
    position,
    kind,
    targets: list(targets),
    region: list(region),
  })
}

export const PROBLEMS = new Shelf<StoredProblem>({
  property: 'YMS',
  parse: parseProblem,
  format: formatProblem,
  isExact: true,
  keyOf: ({ position }) => ({ position, move: null, by: 'solver' }),
  effortOf: () => 0,
  isSameWork: () => true,
})
