import type { Command } from 'commander'
import { MAX_THREADS } from '#core/compute'
import { type GameResult, type Standings, standingsOf } from '#core/match/standings'
import { formatSigned } from '#core/wording'
import { allThreads } from '../../engine/built-in-engine'
import { Match } from '../../match/match'
import { counted } from '../counted'
import { type JsonOptions, between, integer, jsonOption, seconds } from '../options'
import { interruption, report, table, warn, withProgress } from '../terminal'

interface Options extends JsonOptions {
  readonly a: string
  readonly b: string
  readonly games: number
  readonly size: number
  readonly komi: number
  readonly concurrency: number
  readonly timeout: number
  readonly output?: string
}

function describe(standings: Standings, { a, b }: Options): string {
  const {
    games,
    winsA,
    winsB,
    draws,
    forfeits,
    elo,
    eloInterval,
    secondsPerMoveA,
    secondsPerMoveB,
  } = standings
  const [low, high] = eloInterval.map((bound) => formatSigned(bound, 0))
  return [
    table('lrrl', [
      ['', 'Wins', 'Seconds a move', 'Command'],
      ['A', winsA, secondsPerMoveA.toFixed(3), a],
      ['B', winsB, secondsPerMoveB.toFixed(3), b],
    ]),
    `${counted(games, 'game')}, ${counted(draws, 'draw')}, ${counted(forfeits, 'forfeit')}. A is ${formatSigned(elo, 0)} Elo (95%: ${low} to ${high}).`,
  ].join('\n')
}

async function run(options: Options): Promise<void> {
  const { a, b, games, size, komi, concurrency, timeout, output } = options
  const match = new Match({
    commands: { a, b },
    games,
    side: size,
    komi,
    concurrency,
    timeoutSeconds: timeout,
    folder: output,
  })
  const signal = interruption()
  let finished: readonly GameResult[] = []
  const results = await withProgress((show) =>
    match.run(signal, (sofar) => {
      const { winsA, winsB } = standingsOf((finished = sofar))
      show(sofar.length / games, `A ${winsA}, B ${winsB}`)
    }),
  ).catch((error: unknown) => {
    if (finished.length > 0) reportResults(finished, options)
    throw error
  })
  reportResults(results, options)
}

function reportResults(results: readonly GameResult[], options: Options): void {
  for (const { number, fault } of results)
    if (fault) warn(`Game ${number} was forfeited: ${fault}.`)
  const standings = standingsOf(results)
  report(options, { ...standings, results }, () => describe(standings, options))
}

export function addMatchCommand(program: Command): void {
  program
    .command('match')
    .description('referee games between two GTP engines, with alternating colours')
    .requiredOption('--a <command>', "the first engine's command")
    .requiredOption('--b <command>', "the second engine's command")
    .requiredOption('--games <n>', 'how many games in all', integer(1, 1_000_000))
    .option('--size <n>', "the board's side", integer(2, 25), 9)
    .option('--komi <points>', 'the komi, under area scoring', between(-1000, 1000), 7.5)
    .option(
      '--concurrency <n>',
      'games at once; lower it for engines that use several threads',
      integer(1, MAX_THREADS),
      allThreads(),
    )
    .option(
      '--timeout <seconds>',
      'an engine that takes longer over a move loses the game',
      seconds,
      60,
    )
    .option('-o, --output <folder>', 'save the games here, and resume from what is there')
    .addOption(jsonOption())
    .action(run)
}
