// Problems, proofs and their limits.
export const SOLVER = {
  'problem.large': 'There are {empty} empty points, and the solver seldom finishes over {reach}.',
  'problem.try-smaller': 'A smaller region would help.',
  'problem.not-enclosed':
    'The group is not enclosed, and its life depends on the rest of the board.',
  'problem.too-large':
    '{kind, select, score {The board} other {The region}} is too large: the solver takes {most} points at most, and finishes about {reach} empty ones.',
  'problem.wrong-stone-count': 'This question needs {needed} stones, and has {given}.',
  'problem.no-stone': 'There is no stone at {vertex}.',
  'problem.mixed-colors': 'Stones of different colours never connect.',
  'problem.question.score': 'What is the exact score?',
  'problem.question.life': "Does {color}'s group at {stones} live?",
  'problem.question.connection': 'Can {stones} connect?',
  'problem.not-posed': 'Ask the solver a question first.',
  'problem.declined': 'Unknown. {objection}',

  'outcome.can-do-better': '{color} can do better',
  'outcome.score': 'the result is {lead}',
  'outcome.ko': 'it is a ko',
  'outcome.unknown': 'unknown',
  'outcome.lives': '{color} lives',
  'outcome.dies': '{color} dies',
  'outcome.connects': '{color} connects',
  'outcome.cut': '{color} is cut',

  'solution.needs-no-move': '{outcome}, and no move is needed.',
  'solution.key-move': '{outcome}. The key move is {move}.',
  'solution.one-move': '{outcome}. {move} achieves it.',
  'solution.plain': '{outcome}.',
  'solution.no-proof': 'The search ended without a proof.',
  'solution.unknown': 'unknown. {reason}',

  'assumptions.repetition.life': 'endless repetition counts as life',
  'assumptions.repetition.connection': 'endless repetition counts as a cut',
  'assumptions.repetition.score': 'situational superko',
  'assumptions.score': 'Area scoring, komi {komi}, {repetition}, no suicide.',
  'assumptions.life':
    "Play stays in the region, and {attacker}'s wall is safe{region, select, open {, as is any chain that reaches out of it} other {}}. Ko means that ko threats decide; {repetition}.",
  'assumptions.connection':
    'Play stays in the region, and what lies outside is safe{region, select, open {, as is any chain that reaches out of it} other {}}. Ko means that ko threats decide; {repetition}.',

  'proof.right': '{marker}: {outcome}.',
  'proof.wrong': 'Wrong: {outcome}.',
  'proof.futile': 'No use: {outcome}.',
  'proof.task': '{color} to play. {question}\n\n{assumptions}',
  'proof.none-yet': 'There is no proof yet.',
  'proof.out-of-time': 'Unknown: the solver ran out of time on this move.',
  'proof.tried-move': '{move}. {comment}',
  'proof.captures-safe-stones':
    "The solver can't judge this line: it captures stones that the problem takes as safe.",
} as const
