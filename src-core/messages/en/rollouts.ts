// Rollouts and their verdicts.
export const ROLLOUTS = {
  'rollout.nothing-to-extend': 'There is no rollout to extend yet.',
  'rollout.of-position': 'position',
  'rollout.no-played-move': 'No move was played from this position.',
  'rollout.out-of-turn': "That move was played out of turn, so it can't be compared with others.",
  'rollout.needs-its-engine': 'Rollouts played by {engine} can be extended only by that engine.',
  'rollout.illegal-move': "{vertex} can't be rolled out: {refusal}.",

  'policy.truncated': '{name} v{version}, first {truncation} moves',
  'policy.whole': '{name} v{version}',
  'policy.external': '{policy}, by {engine}, not exactly repeatable',

  'lock.unknown-policy': "this Yomi doesn't know its policy, {policy}",
  'lock.newer': 'it was saved by a newer Yomi',
  'lock.damaged': 'its saved values are damaged',
  'lock.stale': 'the position, rules or komi have changed since',
  'lock.second': 'another rollout of this move under this policy comes first',

  'ending.precise': 'precise enough',
  'ending.dropped': 'dropped',
  'ending.best': 'best',

  'verdict.better': '{best} wins more often than {beaten}, {sure} sure.',
  'verdict.costs-points': '{move} wins {gap} fewer games and scores {points} points less.',
  'verdict.gains-points': '{move} wins {gap} fewer games and scores {points} points more.',
  'verdict.needs-trials':
    '{moves} are too close to call: about {trials, number} more trials needed.',
  'verdict.no-difference': '{moves} are too close to call: no difference shows.',
  'verdict.of-playouts': 'This speaks of random games, not of good play.',
  'verdict.of-search': 'This speaks of games between weak searches, not of good play.',
  'verdict.network-agrees': 'Believe the network first: {network} agrees that {best} is better.',
  'verdict.network-prefers':
    'Believe the network instead: {network} puts {best} about {points, plural, one {# point} other {# points}} ahead of {other}.',
  'verdict.network-sees-no-gap':
    'Believe the network: {network} puts {best} and {other} within a point of each other.',
  'verdict.network-chooses': 'Believe the network first: {network} would play {best}.',

  'stored.unreadable-analysis':
    'After move {moveNumber}, a saved analysis is damaged or from a newer Yomi. It is kept as it is.',
  'stored.locked-rollout':
    "After move {moveNumber}, the rollout of {subject} is kept but can't be extended: {reason}.",
  'stored.misread-komi':
    'The rollout of {subject} after move {moveNumber} was begun with a komi of {komi}, which is not what this record means. It goes on with that komi until it is started again.',
  'stored.unreadable-rollout':
    "After move {moveNumber}, a rollout is kept but can't be extended: {reason}.",
} as const
