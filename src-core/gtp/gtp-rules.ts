// The commands that set the rules: KGS's one, and KataGo's three.
import { kataGoFields, parseRuleset, withKataGoFields } from '../go/rule-spellings'
import type { Ruleset } from '../go/rules'
import type { GtpGame } from './gtp-game'
import { type Args, GtpFailure, syntaxError } from './protocol'

export function ruleCommands(game: GtpGame): Record<string, (args: Args) => string | void> {
  const adopt = (ruleset: Ruleset | undefined): void => {
    if (!ruleset) throw new GtpFailure('unknown rules')
    game.setRules(ruleset)
  }
  const setByText = (args: Args): void => {
    if (args.length === 0) throw syntaxError()
    adopt(parseRuleset(args.join(' ')))
  }
  return {
    'kgs-rules': setByText,
    'kata-set-rules': setByText,
    'kata-set-rule': ([field, value]) => {
      if (field === undefined || value === undefined) throw syntaxError()
      adopt(withKataGoFields(game.replay().info.ruleset, { [field]: value }))
    },
    'kata-get-rules': () => JSON.stringify(kataGoFields(game.replay().info.ruleset)),
  }
}
