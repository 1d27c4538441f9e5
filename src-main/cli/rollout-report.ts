// What `yomi rollout` prints.
import { networkOpinionsAt } from '#core/compare/findings'
import { leadFor, winRateFor } from '#core/engine/engine'
import { formatVertex } from '#core/go/coordinates'
import { inEnglish } from '#core/messages/translator'
import { gameInfo } from '#core/record/game-info'
import type { GameTree } from '#core/record/game-tree'
import { nodePathOf } from '#core/record/node-path'
import { describeSubject } from '#core/results/rollouts'
import type { RolloutOutcome } from '#core/rollout/rollout-run'
import { Z_95, estimate } from '#core/rollout/statistics'
import { ENDING_WORDS } from '#core/rollout/stop-rules'
import { type Verdict, verdicts } from '#core/rollout/verdict'
import { describePolicy } from '#core/trial/policy'
import { colorName, formatCount, formatPercent, formatSigned } from '#core/wording'
import { describeMoveAt } from './place-options'
import { table } from './terminal'

type Place = readonly [RolloutOutcome, ...RolloutOutcome[]]

function byPlace(outcomes: readonly RolloutOutcome[]): Place[] {
  const places = new Map<number, Place>()
  for (const outcome of outcomes)
    places.set(outcome.node, [...(places.get(outcome.node) ?? []), outcome] as Place)
  return [...places.values()]
}

function verdictsAt(tree: GameTree, place: Place): Verdict[] {
  const [{ node, position }] = place
  return verdicts(
    place.map(({ rollout }) => rollout),
    position,
    networkOpinionsAt(tree.node(node), position),
  )
}

export function rolloutData(tree: GameTree, outcomes: readonly RolloutOutcome[]): object {
  const recordsKomi = gameInfo(tree).komi ?? 0
  return {
    rollouts: outcomes.map(
      ({ node, moveNumber, position, rollout, trialsRun, trialsByDevice, ending }) => {
        const { move, policy, seed, tally, komi } = rollout
        return {
          line: nodePathOf(tree, node),
          moveNumber,
          move: move === null ? null : formatVertex(move, position),
          policy: policy.name,
          policyVersion: policy.version,
          truncation: policy.truncation,
          engine: policy.engine ?? null,
          repeatable: policy.engine === undefined,
          seed,
          // Under territory rules, the rollout's own has the prisoners in it.
          komi: policy.version > 1 && position.rules.scoring === 'territory' ? recordsKomi : komi,
          trialsRun,
          trialsByDevice,
          blackWins: tally.blackWins,
          draws: tally.draws,
          ...estimate(tally, komi),
          ending: ending ?? 'interrupted',
        }
      },
    ),
    verdicts: byPlace(outcomes).flatMap((place) =>
      verdictsAt(tree, place).map((verdict) => ({
        line: nodePathOf(tree, place[0].node),
        moveNumber: place[0].moveNumber,
        ...verdict,
        text: inEnglish(verdict.text),
        policy: inEnglish(describePolicy(verdict.policy)),
      })),
    ),
  }
}

function describePlace(tree: GameTree, place: Place): string {
  const { node, moveNumber, position } = place[0]
  const side = position.toPlay
  const rows = place.map(({ rollout, trialsRun, ending }) => {
    const { blackWinRate, stdErr, blackLead, leadStdErr, trials } = estimate(
      rollout.tally,
      rollout.komi,
    )
    const figures = [
      `${formatPercent(winRateFor(side, blackWinRate), 2)} ± ${formatPercent(Z_95 * stdErr, 2)}`,
      `${formatSigned(leadFor(side, blackLead), 2)} ± ${(Z_95 * leadStdErr).toFixed(2)}`,
    ]
    return [
      describeSubject(rollout.move, position),
      ...(trials > 0 ? figures : ['', '']),
      formatCount(trials),
      formatCount(trialsRun),
      describePolicy(rollout.policy),
      rollout.seed,
      ending ? ENDING_WORDS[ending] : 'interrupted',
    ]
  })
  return [
    `${describeMoveAt(tree, node, moveNumber)}, ${inEnglish(colorName(side))} to play. Margins are 95%, for sampling error alone.`,
    table('lrrrrlrl', [
      ['Move', `${inEnglish(colorName(side))} wins`, 'Lead', 'Trials', 'New', 'Policy', 'Seed', ''],
      ...rows,
    ]),
    ...verdictsAt(tree, place).map(({ text }) => inEnglish(text)),
  ].join('\n')
}

export function describeRollouts(tree: GameTree, outcomes: readonly RolloutOutcome[]): string {
  return byPlace(outcomes)
    .map((place) => describePlace(tree, place))
    .join('\n\n')
}
