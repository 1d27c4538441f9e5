// Games, their rules and the moves that they allow.
export const RECORDS = {
  'record.too-much-handicap': 'This board has fixed places for {most} handicap stones.',
  'record.illegal-move': "{vertex} can't be played: {refusal}.",
  'record.players': '{black} – {white}',
  'record.new-game': 'New game',
  'record.untitled': 'Untitled',
  'record.numbered': '{number}. {title}',

  'rules.japanese': 'Japanese rules',
  'rules.korean': 'Korean rules',
  'rules.chinese': 'Chinese rules',
  'rules.aga': 'AGA rules',
  'rules.new-zealand': 'New Zealand rules',
  'rules.tromp-taylor': 'Tromp-Taylor rules',
  'rules.ing': 'Ing rules',
  'rules.default': 'Area scoring',
  'rules.no-komi': 'no komi',
  'rules.komi': 'komi {komi}',
  'rules.handicap': 'handicap {handicap}',

  'refusal.occupied': 'there is a stone there already',
  'refusal.ko': 'it retakes the ko at once',
  'refusal.suicide': 'it would be suicide',
  'refusal.repeat': 'it repeats an earlier position',
  'refusal.off-board': 'it is off the board',

  'line.main-too-short':
    'There is no move {wanted}: the main line has {moves, plural, one {# move} other {# moves}}.',
  'line.too-short':
    'There is no move {wanted}: this line has {moves, plural, one {# move} other {# moves}}.',
  'line.no-turning': 'The line has no move {moveNumber} to turn at.',
  'line.no-variation': 'Move {moveNumber} has no variation {choice}. It has: {offered}.',

  'annotation.bad-move': 'Bad move',
  'annotation.doubtful-move': 'Doubtful move',
  'annotation.interesting-move': 'Interesting move',
  'annotation.tesuji': 'Tesuji',
  'annotation.good-for-black': 'Good for Black',
  'annotation.good-for-white': 'Good for White',
  'annotation.even': 'Even',
  'annotation.unclear': 'Unclear',
  'annotation.key-moment': 'Key moment',
} as const
