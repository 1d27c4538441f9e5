// A game tree as the window draws it.

export const NODE_FLAGS = { black: 1, white: 2, comment: 4 } as const

/** One entry per node, in typed arrays so that a large tree crosses to the window quickly. */
export interface Outline {
  readonly ids: Int32Array
  /** Indices into these arrays; -1 for the root. */
  readonly parents: Int32Array
  readonly rows: Int32Array
  readonly columns: Int32Array
  readonly flags: Uint8Array
  readonly rowCount: number
  readonly columnCount: number
}
