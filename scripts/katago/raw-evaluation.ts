// One evaluation by the real KataGo, in the form that the addon gives its own.
import type { Instinct } from '#core/engine/engine'
import { formatVertex, opponent } from '#core/go/coordinates'
import { kataGoFields } from '#core/go/rule-spellings'
import type { Rules } from '#core/go/rules'
import type { History } from '#core/record/replay'
import type { GtpProcess } from '../../src-main/external/gtp-process'

export interface Question extends History {
  readonly komi: number
  readonly rules: Rules
  readonly symmetry: number
}

const PATIENCE_SECONDS = 600

export async function order(engine: GtpProcess, command: string): Promise<string> {
  const { isSuccess, text } = await engine.ask(command, PATIENCE_SECONDS)
  if (!isSuccess) throw new Error(`${command}: ${text}`)
  return text
}

function commandsFor({ start, moves, komi, rules }: Question): string[] {
  const setUp = [
    ...start.black.map((point) => `B ${formatVertex(point, start)}`),
    ...start.white.map((point) => `W ${formatVertex(point, start)}`),
  ]
  const spelled = kataGoFields({ ...rules, handicapPoints: 'none' })
  const movers = [start.toPlay, opponent(start.toPlay)]
  return [
    `rectangular_boardsize ${start.width} ${start.height}`,
    'clear_board',
    `kata-set-rules ${JSON.stringify(spelled)}`,
    `komi ${komi}`,
    `set_position ${setUp.join(' ')}`,
    ...moves.map((move, turn) => `play ${movers[turn % 2]} ${formatVertex(move, start)}`),
  ]
}

/** KataGo's config must set rootPolicyOptimism to 0. With no moves, Black must be to play. */
export async function askKataGo(kataGo: GtpProcess, question: Question): Promise<Instinct> {
  for (const command of commandsFor(question)) await order(kataGo, command)
  const words = (await order(kataGo, `kata-raw-nn ${question.symmetry}`)).split(/\s+/)
  const numbers = (name: string, count: number): number[] => {
    const first = words.indexOf(name) + 1
    if (first === 0) throw new Error(`KataGo gave no ${name}`)
    return words.slice(first, first + count).map(Number)
  }
  const number = (name: string): number => Number(numbers(name, 1)[0])
  const points = question.start.width * question.start.height
  return {
    blackWinRate: number('whiteLoss') + number('noResult') / 2,
    blackLead: -number('whiteLead'),
    ownership: numbers('whiteOwnership', points).map((share) => -share),
    policy: [...numbers('policy', points), number('policyPass')].map((chance) =>
      Number.isNaN(chance) ? null : chance,
    ),
  }
}

/** The largest differences. A move that only one of them allows differs by 1. */
export function gapsBetween(
  ours: Instinct,
  theirs: Instinct,
): Record<'policy' | 'lead' | 'winRate' | 'ownership', number> {
  const widest = (a: Instinct['policy'], b: Instinct['policy']): number =>
    Math.max(...a.map((value, i) => Math.abs((value ?? -1) - (b[i] ?? -1))))
  return {
    policy: widest(ours.policy, theirs.policy),
    lead: Math.abs(ours.blackLead - theirs.blackLead),
    winRate: Math.abs(ours.blackWinRate - theirs.blackWinRate),
    ownership: widest(ours.ownership, theirs.ownership),
  }
}
