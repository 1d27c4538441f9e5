// The komi that format 1 of the stored results was made for. Yomi 0.1 counted area alone, took KM
// and HA as they were written, and knew rules only by name. This must never change.
import { type Account, areaKomi, netKomi } from '../go/komi'
import { DEFAULT_RULESET, rulesetNamed } from '../go/rules'
import type { GameInfo } from './game-info'

export function releasedKomi(
  info: GameInfo,
  layout: Omit<Parameters<typeof areaKomi>[0], 'rules' | 'komi'>,
  prisoners: Account['prisoners'],
): number {
  const ruleset = { ...(rulesetNamed(info.rules) ?? DEFAULT_RULESET), blackWinsTies: false }
  const komi = netKomi({ ...info.written, ruleset, prisoners, buttonTaker: undefined })
  return areaKomi({ ...layout, rules: ruleset, komi })
}
