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
  'drill.best': "{move} is the network's own choice.",
  'drill.as-in-game': '{move} is the move from the game. It loses about {points} points.',
  'drill.in-game': 'In the game, {move} lost about {points} points against {best}.',
  'drill.line.punishment': 'The board shows how {move} is answered.',
  'drill.line.best': 'Best: {move}',
  'drill.line.game': 'In the game: {move}',
  'drill.none-due':
    'No drill is due. They are made from the games that "Review all" has been through.',
  'drill.game-changed': 'A drill was passed over, since its game has changed.',
  'drill.later-format': '{path} was saved by a later version of Yomi, and is left as it is.',

  'guess.title': 'Guess the moves',
} as const
