// Games against an engine, drills and guessing.
export const PRACTICE = {
  'play.yomi': 'Yomi level {level}',
  'play.you': 'You',
  'play.not-your-turn': "It is {name}'s turn.",
  'play.draw': 'The game is a draw.',
  'play.resigned.user': '{name} resigns. You win.',
  'play.resigned.engine': 'You resign. {name} wins.',
  'play.counted.user': 'You win by {points, plural, one {# point} other {# points}}.',
  'play.counted.engine': '{name} wins by {points, plural, one {# point} other {# points}}.',

  'drill.title': 'Drills',
  'drill.task': '{color} to play. Find a good move.',
  'drill.best': "{move} is the network's own choice.",
  'drill.as-in-game': '{move} is the move from the game. It loses about {points} points.',
  'drill.in-game': 'In the game, {move} lost about {points} points against {best}.',
  'drill.line.punishment': 'The board shows how {move} is answered.',
  'drill.line.best': 'Best: {move}',
  'drill.line.game': 'In the game: {move}',
  'drill.line.right': 'Right: {move}',
  'drill.line.record': "The board shows the record's own line.",
  'drill.problem.after': 'After {move}, {outcome}.',
  'drill.problem.answer': 'With best play, {answer}',
  'drill.problem.no-proof': "The solver has no proof of this one, so it doesn't count.",
  'drill.problem.of': 'problem {number} in {title}',
  'drill.problem.again': 'a problem that you have met before',
  'drill.problem.not-found': 'Passed over {name}: no group there is shut in.',
  'drill.problem.none':
    'There are no problems here. Open a file of them, or add their folder to the library.',
  'drill.none-due':
    'No drill is due. They are made from the games that "Review all" has been through, and the problems that you have worked through.',
  'drill.game-changed': 'A drill was passed over, since its game has changed.',
  'drill.later-format': '{path} was saved by a later version of Yomi, and is left as it is.',

  'guess.title': 'Guess the moves',
} as const
