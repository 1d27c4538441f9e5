// What `yomi compare` prints.
import { type Comparison, againstFirst } from '#core/compare/comparison'
import { estimateOf } from '#core/compare/estimate'
import type { PlacedComparison } from '#core/compare/findings'
import { describeBasis, describeComparison } from '#core/compare/verdict'
import { leadFor, winRateFor } from '#core/engine/engine'
import { formatVertex } from '#core/go/coordinates'
import type { CompareOutcome } from '#core/jobs/compare-job'
import { inEnglish } from '#core/messages/translator'
import { gameInfo } from '#core/record/game-info'
import type { GameTree } from '#core/record/game-tree'
import { nodePathOf } from '#core/record/node-path'
import { NETWORK_POLICY } from '#core/trial/reading'
import { colorName, formatCount, formatPercent, formatSigned } from '#core/wording'
import { describeMoveAt } from './place-options'
import { table } from './terminal'

const comparisonsOf = ({ position, moves }: CompareOutcome): Comparison[] =>
  againstFirst(
    position.toPlay,
    moves.map(({ rollout }) => rollout),
  )

export function comparisonData(
  tree: GameTree,
  { node, moveNumber, position, comparison }: PlacedComparison,
): object {
  return {
    line: nodePathOf(tree, node),
    moveNumber,
    ...comparison,
    move: formatVertex(comparison.move, position),
    against: formatVertex(comparison.against, position),
    text: inEnglish(describeComparison(comparison, position)),
  }
}

export function compareData(tree: GameTree, outcomes: readonly CompareOutcome[]): object {
  return {
    rollouts: outcomes.flatMap(({ node, moveNumber, position, moves }) =>
      moves.map(({ rollout, trialsRun, trialsByDevice }) => {
        const estimate = estimateOf(rollout.readings)
        return {
          line: nodePathOf(tree, node),
          moveNumber,
          move: formatVertex(rollout.move, position),
          policy: NETWORK_POLICY.name,
          policyVersion: rollout.version,
          network: rollout.network,
          seed: rollout.seed,
          komi: gameInfo(tree).komi ?? 0,
          trialsRun,
          trialsByDevice,
          blackWins: estimate.blackWinRate * estimate.trials,
          draws: 0,
          ...estimate,
        }
      }),
    ),
    comparisons: outcomes.flatMap((outcome) =>
      comparisonsOf(outcome).map((comparison) => comparisonData(tree, { ...outcome, comparison })),
    ),
  }
}

function describePlace(tree: GameTree, outcome: CompareOutcome): string {
  const { node, moveNumber, position, moves } = outcome
  const color = colorName(position.toPlay)
  const rows = moves.map(({ rollout, trialsRun }) => {
    const { blackWinRate, blackLead, trials, visits } = estimateOf(rollout.readings)
    const figures = [
      formatSigned(leadFor(position.toPlay, blackLead)),
      formatPercent(winRateFor(position.toPlay, blackWinRate)),
    ]
    return [
      formatVertex(rollout.move, position),
      ...(trials > 0 ? figures : ['', '']),
      trials,
      trialsRun,
      formatCount(visits),
      rollout.seed,
    ]
  })
  return [
    `${describeMoveAt(tree, node, moveNumber)}, ${inEnglish(color)} to play.`,
    ...comparisonsOf(outcome).map((each) => inEnglish(describeComparison(each, position))),
    '',
    table('lrrrrrr', [
      ['Move', 'Lead', `${inEnglish(color)} wins`, 'Trials', 'New', 'Visits', 'Seed'],
      ...rows,
    ]),
  ].join('\n')
}

export function describeComparisons(tree: GameTree, outcomes: readonly CompareOutcome[]): string {
  const network = outcomes[0]?.moves[0]?.rollout.network
  const places = outcomes.map((outcome) => describePlace(tree, outcome)).join('\n\n')
  return network === undefined ? places : `${places}\n${inEnglish(describeBasis(network))}`
}
