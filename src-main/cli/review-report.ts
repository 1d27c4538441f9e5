// A reviewed game, for people.
import { comparisonsOn } from '#core/compare/findings'
import { describeGrade, isMistake } from '#core/compare/grades'
import { describeBasis, describeComparison } from '#core/compare/verdict'
import { storyOf } from '#core/export/story'
import { formatVertex } from '#core/go/coordinates'
import { inSentences } from '#core/messages/joining'
import { type Message, message } from '#core/messages/message'
import { inEnglish } from '#core/messages/translator'
import { boardSize, describePlayers, gameInfo } from '#core/record/game-info'
import type { GameTree } from '#core/record/game-tree'
import { type Loss, assessLine, lossesOf } from '#core/review/assessment'
import { coverageOf, describeDoubts, describeGaps, describeNoMistakes } from '#core/review/coverage'
import { describeRepeats, keyMoments } from '#core/review/key-moments'
import { summariseLosses, summaryTable } from '#core/review/summary'
import { colorName } from '#core/wording'
import type { ReviewedGame } from '../jobs/batch-review'
import { table } from './terminal'

function describeKeyMoments(tree: GameTree, losses: readonly Loss[], family: string): Message[] {
  return keyMoments(losses, boardSize(tree)).map((moment) => {
    const { verdicts, explanation } = storyOf(tree, moment, family)
    const sentences = [...verdicts, explanation.cause?.sentence, describeRepeats(moment)]
    return message('cli.key-moment', {
      number: moment.moveNumber,
      color: colorName(moment.color),
      story: inSentences(sentences.filter((sentence) => sentence !== undefined)),
    })
  })
}

export function describeReview({ name, tree, line }: ReviewedGame, family: string): string {
  const info = gameInfo(tree)
  const moments = assessLine(tree, line, family)
  const coverage = coverageOf(moments)
  const losses = lossesOf(moments)
  const mistakes = losses
    .filter(({ grade }) => isMistake(grade))
    .map(({ moveNumber, color, move, best, points, grade }) => [
      moveNumber,
      colorName(color),
      formatVertex(move, info.size),
      formatVertex(best, info.size),
      points.toFixed(1),
      grade ? describeGrade(grade) : '',
    ])
  const findings =
    mistakes.length > 0
      ? table('rlllrl', [
          ['Move', 'Player', 'Played', 'Better', 'Points lost', 'Grade'],
          ...mistakes,
        ])
      : describeNoMistakes(coverage)
  const summary = table('llrrrr', summaryTable(summariseLosses(losses, info.size)))
  const parts = coverage.graded > 0 ? [summary, '', findings, describeDoubts(losses)] : []
  const stories = describeKeyMoments(tree, losses, family)
  const compared = comparisonsOn(tree, line)
  const verdicts = compared.map(({ moveNumber, comparison }) =>
    message('cli.compared-move', {
      number: moveNumber + 1,
      verdict: describeComparison(comparison, info.size),
    }),
  )
  const bases = [...new Set(compared.map(({ comparison }) => comparison.network))].map(
    describeBasis,
  )
  return [
    [inEnglish(name), inEnglish(describePlayers(info))].filter(Boolean).join(': '),
    ...parts,
    ...(stories.length > 0 ? ['', message('report.key-moments'), ...stories] : []),
    ...(verdicts.length > 0 ? ['', ...verdicts, ...bases] : []),
    describeGaps(coverage),
    '',
  ]
    .flatMap((part) => (part === undefined ? [] : inEnglish(part)))
    .join('\n')
}
