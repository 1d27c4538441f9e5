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
