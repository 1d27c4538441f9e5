// Words that every area needs.
export const COMMON = {
  'text.verbatim': '{text}',
  'text.clauses': '{first}, {second}',
  'text.sentences': '{first} {second}',
  'text.lines': '{first}\n{second}',

  'color.B': 'Black',
  'color.W': 'White',

  'move.pass': 'pass',
  'lead.even': 'even',
  'lead.black': 'B+{points}',
  'lead.white': 'W+{points}',

  'duration.seconds': '{seconds} s',
  'duration.hours': '{hours} h {minutes} min',
  'duration.minutes': '{minutes} min',

  'error.logged': 'Something went wrong: {reason}. The details are in {path}.',
  'error.unexpected': 'Something went wrong: {reason}.',
} as const
