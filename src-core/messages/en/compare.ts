// Comparisons of moves by a network, and their verdicts.
export const COMPARE = {
  'compare.worse':
    '{move} loses about {points, plural, one {# point} other {# points}} ({least, number} to {most, number}) against {against}.',
  'compare.loses':
    '{move} loses about {points, plural, one {# point} other {# points}} ({least, number} to {most, number}).',
  'compare.better':
    '{move} gains about {points, plural, one {# point} other {# points}} ({least, number} to {most, number}) over {against}.',
  'compare.equal':
    'No real difference between {move} and {against}: {most, plural, one {# point} other {# points}} at most.',
  'compare.unsure':
    'Not sure: {behind} seems about {points, plural, one {# point} other {# points}} worse than {ahead} (from {gain, number} better to {most, number} worse).',
  'compare.grade.mistake': 'That is a mistake.',
  'compare.grade.big-mistake': 'That is a big mistake.',
  'compare.grade.blunder': 'That is a blunder.',
  'compare.drifting':
    'The gap is still drifting: deeper reading has moved it {points, plural, one {# point} other {# points}} toward {favoured}.',
  'compare.basis': "Judged by {network}. Ranges are 95%, and allow for the network's own errors.",
  'compare.cautious-basis':
    'Judged by {network}. Its errors have not been measured, so the ranges are cautious.',
  'compare.nothing-to-extend': 'This network has no comparison to extend here yet.',
} as const
