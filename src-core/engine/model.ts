// One of KataGo's networks, run by Yomi's own search. The code calls it a model, to tell it from the
// embedded network.

export interface Model {
  /** The engine's name in saved analysis, which holds a hash of the weights. */
  readonly name: string
  /** Evaluations a second, on one thread of this machine and on 19x19. */
  readonly speed: number
}

/**
 * Ranks models by their shapes, such as "b18c384nbt". It is the size of the trunk, doubled for nested
 * transformers, and puts KataGo's best-known networks in the order of their ratings.
 */
export function strengthOf(shape: string): number {
  const [, blocks = 1, channels = 1] = /^b(\d+)c(\d+)/.exec(shape) ?? []
  return Number(blocks) * Number(channels) ** 2 * (shape.endsWith('nbttf') ? 2 : 1)
}
