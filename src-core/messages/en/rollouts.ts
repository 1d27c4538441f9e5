// Rollouts and their verdicts.
export const ROLLOUTS = {
  'rollout.nothing-to-extend': 'There is no rollout to extend yet.',
  'rollout.of-position': 'position',
  'rollout.no-played-move': 'No move was played from this position.',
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

  'verdict.better': '{best} is better than {beaten}, {sure} sure.',
  'verdict.costs-points': '{move} wins {gap} fewer games and scores {points} points less.',
  'verdict.gains-points': '{move} wins {gap} fewer games and scores {points} points more.',
  'verdict.needs-trials':
    '{moves} are too close to call: about {trials, number} more trials needed.',
  'verdict.no-difference': '{moves} are too close to call: no difference shows.',

  'stored.unreadable-analysis':
    'After move {moveNumber}, a saved analysis is damaged or from a newer Yomi. It is kept as it is.',
  'stored.locked-rollout':
    "After move {moveNumber}, the rollout of {subject} is kept but can't be extended: {reason}.",
  'stored.misread-komi':
    'The rollout of {subject} after move {moveNumber} was begun with a komi of {komi}, which is not what this record means. It goes on with that komi until it is started again.',
  'stored.unreadable-rollout':
    "After move {moveNumber}, a rollout is kept but can't be extended: {reason}.",
} as const
