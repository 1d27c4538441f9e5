// A stand-in for OGS on loopback, with the endpoints that its clients use.
import { type ServerResponse, createServer } from 'node:http'
import { listen } from './file-server'

export const ogsRecord = (id: number) =>
  `(;SZ[9]PB[Orla]PW[rival ${id}]PC[OGS: https://online-go.com/game/${id}];B[ee];W[c${'abcd'[id % 4]}])`

type Answer = (response: ServerResponse) => unknown

export class OgsServer {
  api = ''
  /** Orla's finished games, the latest first. */
  games = [5, 4, 3, 2, 1]
  /** Each is used once, for the next request whose address holds its key. */
  faults: [part: string, answer: Answer][] = []
  readonly requests: { address: string; at: number }[] = []
  mostAtOnce = 0
  private open = 0

  private readonly server = createServer(({ url = '' }, response) => {
    const address = url.replace('/api/v1/', '')
    this.requests.push({ address, at: performance.now() })
    this.mostAtOnce = Math.max(this.mostAtOnce, ++this.open)
    response.on('close', () => this.open--)
    const fault = this.faults.findIndex(([part]) => address.includes(part))
    if (fault !== -1) return void this.faults.splice(fault, 1)[0][1](response)
    const body = this.bodyAt(new URL(url, this.api))
    setTimeout(() => response.writeHead(body ? 200 : 404).end(body), 5)
  })

  static async start() {
    const ogs = new OgsServer()
    ogs.api = `${await listen(ogs.server)}/api/v1/`
    return ogs
  }

  get recordsAsked() {
    return this.requests
      .flatMap(({ address }) => /^games\/(\d+)/.exec(address)?.[1] ?? [])
      .map(Number)
  }

  close() {
    this.server.close().closeAllConnections()
  }

  private bodyAt({ pathname, searchParams }: URL) {
    const id = Number(/(?:games|reviews)\/(\d+)\/sgf$/.exec(pathname)?.[1])
    if (this.games.includes(id)) return ogsRecord(id)
    if (pathname.endsWith('/players/')) {
      const isKnown = searchParams.get('username')?.toLowerCase() === 'orla & 林'
      return JSON.stringify({ results: isKnown ? [{ id: 7, username: 'Orla & 林' }] : [] })
    }
    if (!pathname.endsWith('/players/7/games/') || searchParams.get('ended__isnull') !== 'false')
      return undefined
    const page = Number(searchParams.get('page') ?? 1)
    searchParams.set('page', String(page + 1))
    return JSON.stringify({
      count: this.games.length,
      next: 2 * page < this.games.length ? `${this.api}players/7/games/?${searchParams}` : null,
      results: this.games.slice(2 * page - 2, 2 * page).map((id) => ({ id, name: '../../escape' })),
    })
  }
}
