// The networks that a user can choose among, as both faces list them.

/** The embedded network's name in the list. */
export const EMBEDDED = 'embedded'

export interface NetworkListing {
  /** What the user calls it: its shape, with more where two have one. */
  readonly name: string
  /** Its file's own name. */
  readonly title: string
  readonly origin: 'embedded' | 'published' | 'added'
  readonly isInstalled: boolean
  /** The user has picked it. Until one is, released commands keep to the embedded network. */
  readonly isChosen: boolean
  /** The chosen one, or else the strongest that is installed. */
  readonly isPreferred: boolean
  readonly isRecommended: boolean
  readonly bytes: number
  readonly sha256: string
  /** As KataGo rates it, at equal visits. */
  readonly elo: number | undefined
  /** The name that its analysis is saved under, once it is installed. */
  readonly engine: string | undefined
  /** As `Model.speed`, once it is installed. */
  readonly speed: number | undefined
}
