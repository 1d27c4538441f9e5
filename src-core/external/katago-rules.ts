// A record's rules as KataGo and its networks take them. They go field by field, since its names for
// rulesets don't mean what records mean by them.
import type { Situation } from '../engine/engine'
import { type Move, isPoint } from '../go/coordinates'
import { areaKomi } from '../go/rules'
import { moverAt, sideToPlay } from './query'

/** Engines take komi in half points. */
export const roundKomi = (komi: number): number => Math.round(komi * 2) / 2

/** Our komi is for area scoring. For territory, only the prisoners before the history stay in it. */
function territoryKomi({ history, komi, ruleset }: Situation): number {
  const { start, moves } = history
  let extraBlackStones = start.black.length - start.white.length
  for (const [turn, move] of moves.entries())
    if (isPoint(move)) extraBlackStones += moverAt(history, turn) === 'B' ? 1 : -1
  const toPlay = sideToPlay(history)
  return komi - areaKomi({ ruleset, komi: 0, handicap: 0, toPlay, extraBlackStones })
}

/** Our komi counts on the side to play to put a stone down, so under territory rules a pass moves it. */
export function komiAfter({ history, komi, ruleset }: Situation, move: Move): number {
  if (ruleset.scoring === 'area' || isPoint(move)) return komi
  return komi + (sideToPlay(history) === 'B' ? -1 : 1)
}

export interface ModelRules {
  readonly scoring: 'area' | 'territory'
  readonly ko: 'simple' | 'positional' | 'situational'
  readonly tax: 'none' | 'seki' | 'all'
  readonly suicide: boolean
  readonly button: boolean
  readonly friendlyPass: boolean
}

/** The komi is the true one, with the points for handicap stones in it. */
export function modelRules(situation: Situation): { rules: ModelRules; komi: number } {
  const { scoring, forbidsRepeats, allowsSuicide } = situation.ruleset
  const isArea = scoring === 'area'
  return {
    rules: {
      scoring,
      ko: forbidsRepeats ? 'positional' : 'simple',
      tax: isArea ? 'none' : 'seki',
      suicide: allowsSuicide,
      button: false,
      friendlyPass: true,
    },
    komi: roundKomi(isArea ? situation.komi : territoryKomi(situation)),
  }
}

/** The same, as KataGo's protocols spell them. */
export function kataGoRules(situation: Situation): { rules: object; komi: number } {
  const { rules, komi } = modelRules(situation)
  return {
    rules: {
      scoring: rules.scoring.toUpperCase(),
      tax: rules.tax.toUpperCase(),
      ko: rules.ko.toUpperCase(),
      suicide: rules.suicide,
      hasButton: rules.button,
      friendlyPassOk: rules.friendlyPass,
      // The komi holds the points for handicap stones already.
      whiteHandicapBonus: '0',
    },
    komi,
  }
}
