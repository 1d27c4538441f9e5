import type { Command } from 'commander'
import { inEnglish } from '#core/messages/translator'
import { describeRules, gameInfo } from '#core/record/game-info'
import { summarise } from '#core/record/summary'
import { type RecordOptions, openInput } from '../../files/working-record'
import { counted } from '../counted'
import { type JsonOptions, jsonOption } from '../options'
import { addRecordOptions } from '../record-options'
import { report, table, warn } from '../terminal'

export function addInfoCommand(program: Command): void {
  addRecordOptions(program.command('info'))
    .description('describe a record')
    .addOption(jsonOption())
    .action(async (file: string, options: RecordOptions & JsonOptions) => {
      const { tree, games, origin, warnings } = await openInput(file, options, warn)
      const game = summarise(tree)
      const data = {
        games: games.length,
        format: origin.format,
        encoding: origin.encoding,
        ...game,
        warnings: warnings.map(inEnglish),
      }
      const rows = [
        [
          'File',
          `${origin.format.toUpperCase()} in ${origin.encoding}, ${counted(games.length, 'game')}`,
        ],
        ['Black', game.black],
        ['White', game.white],
        ['Date', game.date],
        ['Result', game.result],
        ['Board', `${game.width}x${game.height}`],
        ['Rules', describeRules(gameInfo(tree))],
        [
          'Main line',
          `${counted(game.mainLineMoves, 'move')}, of ${counted(game.nodes, 'node')} in all`,
        ],
        ['At its end', `${game.finalBlackStones} black and ${game.finalWhiteStones} white stones`],
      ]
      report(options, data, () =>
        table(
          'll',
          rows.filter(([, value]) => value !== ''),
        ),
      )
    })
}
