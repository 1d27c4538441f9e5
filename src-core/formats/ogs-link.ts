/** Something on the Online Go Server, by its number there. */
export interface OgsLink {
  readonly kind: 'game' | 'review' | 'player'
  readonly id: number
}

const LINK = /^(?:https?:\/\/)?(?:www\.)?online-go\.com\/([a-z/]+)\/(\d{1,15})(?:[/?#]\S*)?$/i

const KINDS = new Map<string, OgsLink['kind']>([
  ['game', 'game'],
  ['game/view', 'game'],
  ['review', 'review'],
  ['game/review', 'review'],
  ['demo', 'review'],
  ['player', 'player'],
  ['user/view', 'player'],
])

export function parseOgsLink(text: string): OgsLink | undefined {
  const [, path = '', id] = LINK.exec(text.trim()) ?? []
  const kind = KINDS.get(path.toLowerCase())
  return kind && { kind, id: Number(id) }
}

/** OGS gives a game's own address as its place. */
export function ogsGameAt(place: string): number | undefined {
  const link = parseOgsLink(place.replace(/^OGS:/, ''))
  return link?.kind === 'game' ? link.id : undefined
}
