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
  'problem.none-found': 'No group here is shut in. Name the one that you mean.',
  'problem.not-posed': 'Ask the solver a question first.',
  'problem.declined': 'Unknown. {objection}',

  'outcome.can-do-better': '{color} can do better',
  'outcome.by-escape': '{outcome}, if it is safe to run out at {points}',
  'outcome.score': 'the result is {lead}',
  'outcome.ko': 'it is a ko',
  'outcome.ko.direct': 'it is a direct ko, and {color} takes first',
  'outcome.ko.approach': "it is an approach ko in {color}'s favour",
  'outcome.unknown': 'unknown',
  'outcome.lives': '{color} lives',
  'outcome.dies': '{color} dies',
  'outcome.connects': '{color} connects',
  'outcome.cut': '{color} is cut',

  'solution.needs-no-move': '{outcome}, and no move is needed.',
  'solution.all-moves':
    '{outcome}. {count, plural, one {The only move is} other {The moves that do it are}} {moves}.',
  'solution.some-moves':
    '{outcome}. {moves} {count, plural, one {does} other {do}} it, and there may be others.',
  'solution.plain': '{outcome}.',
  'solution.no-proof': 'The search ended without a proof.',
  'solution.opinion':
    "The network's opinion, which is no proof: {result, select, lives {{color} lives} dies {{color} dies} other {it may be a ko, or go either way}} after {move}.",
  'solution.unknown': 'unknown. {reason}',

  'assumptions.repetition.life': 'endless repetition counts as life',
  'assumptions.repetition.connection': 'endless repetition counts as a cut',
  'assumptions.repetition.score': 'situational superko',
  'assumptions.score': 'Area scoring, komi {komi}, {repetition}, no suicide.',
  'assumptions.life':
    "Life means that {stones, plural, one {its stone is} other {at least {enough} of its # stones {enough, plural, one {is} other {are}}}} never captured. Play stays in the region, and {attacker}'s stones round it are safe{region, select, open {, as is any chain that reaches out of it} other {}}. Ko means that ko threats decide; {repetition}. By these rules, bent four in the corner is {bentFour, select, dead {dead} other {a ko}}.",
  'assumptions.escape':
    'That takes getting out at {points} for life, and it depends on the rest of the board.',
  'assumptions.escape-of-others':
    'After some other moves the group runs out at {points}, and that was read no further.',
  'assumptions.doubtful': 'That takes the stones at {stones} as safe, and they may not be.',
  'assumptions.connection':
    'Play stays in the region, and what lies outside is safe{region, select, open {, as is any chain that reaches out of it} other {}}. Ko means that ko threats decide; {repetition}.',

  'problem.task':
    '{color} to play, and {goal, select, live {save the marked group} kill {attack the marked group} connect {connect the marked stones} cut {cut the marked stones apart} other {get the best score}}.',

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
