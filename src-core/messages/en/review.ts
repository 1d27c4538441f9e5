// Grades, judgements and the summary of a game.
export const REVIEW = {
  'grade.good': 'good',
  'grade.slight': 'slight',
  'grade.inaccuracy': 'inaccuracy',
  'grade.mistake': 'mistake',
  'grade.big-mistake': 'big mistake',
  'grade.blunder': 'blunder',

  'judgement.best': "{move} is the engine's choice.",
  'judgement.loss': '{points} points against {best}',
  'judgement.within-noise': "{move} may lose {loss}, but that is within the engine's noise.",
  'judgement.good': '{move} is fine: it loses {loss}.',
  'judgement.slight': '{move} is fine: it loses {loss}.',
  'judgement.inaccuracy': '{move} is an inaccuracy: it loses {loss}.',
  'judgement.mistake': '{move} is a mistake: it loses {loss}.',
  'judgement.big-mistake': '{move} is a big mistake: it loses {loss}.',
  'judgement.blunder': '{move} is a blunder: it loses {loss}.',

  'moment.repeats':
    'The same spot was missed {count, plural, =2 {twice} other {# times}}, from move {first} to {last}.',

  'cause.group':
    "After {played}, {color}'s {count, plural, one {stone at {vertex} is} other {# stones around {vertex} are}} {fate}; after {best} {count, plural, one {it is} other {they are}} {otherwise}.",
  'cause.area':
    '{color} does about {points} points better {place} after {played} than after {best}.',
  'cause.area-in-part':
    '{color} does about {points} points better {place} after {played} than after {best}, and gives some of that back elsewhere.',
  'cause.trade':
    '{color} does about {points} points better {place} after {played} than after {best}, and only about {back} worse {where}.',
  'cause.scattered': 'No one group or area accounts for the loss.',
  'cause.unconfirmed':
    '{played} may lose {points, plural, one {# point} other {# points}} against {best}, but reading on from both finds far less, so that is in doubt.',
  'fate.alive': 'alive',
  'fate.dead': 'dead',
  'fate.unsettled': 'unsettled',
  'place.upper-left': 'in the upper left',
  'place.upper-middle': 'at the top',
  'place.upper-right': 'in the upper right',
  'place.middle-left': 'on the left side',
  'place.middle-middle': 'in the centre',
  'place.middle-right': 'on the right side',
  'place.lower-left': 'in the lower left',
  'place.lower-middle': 'at the bottom',
  'place.lower-right': 'in the lower right',

  'phase.opening': 'Opening',
  'phase.middle-game': 'Middle game',
  'phase.endgame': 'Endgame',
  'phase.whole-game': 'Whole game',

  'summary.player': 'Player',
  'summary.phase': 'Phase',
  'summary.moves': 'Moves',
  'summary.mean-loss': 'Mean points lost',
  'summary.best-move-rate': "Engine's choice",
  'summary.mistakes': 'Mistakes',

  'analyst.yomi-export': 'a Yomi export',
  'coverage.none': 'No move was graded.',
  'coverage.gaps': '{count, plural, one {Move {runs} was} other {Moves {runs} were}} not graded.',
  'coverage.scattered-gaps': '{count, plural, one {# move was} other {# moves were}} not graded.',
  'coverage.doubts':
    "{count, plural, one {# possible mistake is} other {# possible mistakes are}} within the engine's noise. A stronger network can tell more.",
  'coverage.no-mistakes': 'No clear mistakes.',
  'coverage.no-mistakes-in-part':
    'No clear mistakes in the {graded, plural, one {one move that was} other {# moves that were}} graded.',
} as const
