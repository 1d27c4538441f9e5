// Release 0.1 didn't mark the lines of its notes, so they are known by their shapes, which never change.

const MOVE = '(?:[A-Z]+\\d+|pass)'
const MOVES = `${MOVE}(?:(?:,| and) ${MOVE})*`
const NUMBER = '[\\d,.]+'
const LEAD = `(?:even|[BW]\\+${NUMBER})`
const SUBJECT = `(?:[A-Z] \\(${MOVE}\\)|${MOVE}|position)`
const EVALUATION = `Black wins ${NUMBER}%, ${LEAD}`
const ROLLOUT = `Black wins ${NUMBER}% ± ${NUMBER}%, ${LEAD} ± ${NUMBER}, ${NUMBER} trials? \\([^()]*, seed \\d+\\)`
const LOSS = `${NUMBER} points against ${MOVE}`
const BETTER = `${MOVE} is better than ${MOVES}, ${NUMBER}% sure\\.`

const SHAPES = [
  `(?:Black|White) to play\\. Search by \\S+, ${NUMBER} visits?:`,
  `${SUBJECT}: ${EVALUATION}, ${NUMBER} visits?`,
  `${MOVE} by the search: ${EVALUATION}`,
  `${MOVE} is the engine's choice\\.`,
  `${MOVE} may lose ${LOSS}, but that is within the search's noise\\.`,
  `${MOVE} is (?:fine|an inaccuracy|a mistake|a big mistake|a blunder): it loses ${LOSS}\\.`,
  'Rollouts, with 95% intervals for sampling error under the named policy:',
  `(?:${SUBJECT}|${MOVE} rolled out): ${ROLLOUT}`,
  `${BETTER} ${MOVE} wins ${NUMBER}% fewer games and scores ${NUMBER} points (?:less|more)\\.`,
  `${MOVES} are too close to call: (?:about ${NUMBER} more trials needed|no difference shows)\\.(?: ${BETTER})?`,
]

const NOTE = new RegExp(`^(?:${SHAPES.join('|')})$`)

export const isUnmarkedNote = (line: string): boolean => NOTE.test(line)
