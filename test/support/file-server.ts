// A web server on loopback that gives one file for any path, with the faults of real ones.
import { once } from 'node:events'
import { type Server, createServer } from 'node:http'
import type { AddressInfo } from 'node:net'

export async function listen(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
}

interface Faults {
  ignoresRanges?: boolean
  /** It sends so many bytes of an answer, and then hangs up. */
  breaksAfter?: number
  /** The same, but it keeps the connection open. */
  stallsAfter?: number
  status?: number
}

export class FileServer {
  url = ''
  faults: Faults = {}
  /** Where each request asked it to start. */
  readonly starts: number[] = []

  private readonly server = createServer((request, response) => {
    // As GitHub does for a release's files.
    if (!request.url?.startsWith('/moved/'))
      return void response.writeHead(302, { location: `/moved${request.url}` }).end()
    const { ignoresRanges, breaksAfter, stallsAfter, status } = this.faults
    const wanted = Number(/^bytes=(\d+)-$/.exec(request.headers.range ?? '')?.[1] ?? 0)
    this.starts.push(wanted)
    if (status) return void response.writeHead(status).end()
    const start = ignoresRanges ? 0 : wanted
    const body = this.content.subarray(start)
    response.writeHead(start > 0 ? 206 : 200, { 'content-length': body.length })
    if (stallsAfter !== undefined) response.write(body.subarray(0, stallsAfter))
    else if (breaksAfter === undefined || breaksAfter >= body.length) response.end(body)
    else response.write(body.subarray(0, breaksAfter), () => request.socket.end())
  })

  private constructor(public content: Buffer) {}

  static async start(content: Buffer) {
    const files = new FileServer(content)
    files.url = await listen(files.server)
    return files
  }

  close() {
    this.server.close().closeAllConnections()
  }
}
