// A real redis-server on loopback, and real workers.
import { type AddressInfo, createServer } from 'node:net'
import { startProgram, startYomi } from './programs'

export const PASSWORD = 'sekrit-pass'

export async function freePort() {
  const server = createServer()
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  const { port } = server.address() as AddressInfo
  await new Promise((resolve) => server.close(resolve))
  return String(port)
}

type Running = ReturnType<typeof startProgram>

export function untilSaid({ child, output, finished }: Running, words: string) {
  return new Promise<void>((resolve, reject) => {
    const look = () => (output.stdout + output.stderr).includes(words) && resolve()
    child.stdout.on('data', look)
    child.stderr.on('data', look)
    look()
    void finished.then(() =>
      reject(new Error(`It ended before "${words}": ${output.stdout}${output.stderr}`)),
    )
  })
}

export async function end({ child, finished }: Running) {
  child.kill('SIGKILL')
  await finished
}

/** It keeps nothing on the disk, so a restart loses every job. */
export class Cluster {
  private server: Running | undefined
  private readonly started: Running[] = []

  private constructor(
    readonly port: string,
    private readonly tls: { cert: string; key: string } | undefined,
  ) {}

  static async start(tls?: { cert: string; key: string }) {
    const cluster = new Cluster(await freePort(), tls)
    await cluster.startRedis()
    return cluster
  }

  get url() {
    return `${this.tls ? 'rediss' : 'redis'}://:${PASSWORD}@127.0.0.1:${this.port}`
  }

  async startRedis() {
    const { port, tls } = this
    const listening = tls
      ? [
          '--port',
          '0',
          '--tls-port',
          port,
          '--tls-cert-file',
          tls.cert,
          '--tls-key-file',
          tls.key,
          '--tls-auth-clients',
          'no',
        ]
      : ['--port', port]
    this.server = this.track(
      startProgram('redis-server', [
        ...listening,
        '--bind',
        '127.0.0.1',
        '--save',
        '',
        '--requirepass',
        PASSWORD,
      ]),
    )
    await untilSaid(this.server, 'Ready to accept')
  }

  async killRedis() {
    await end(this.server!)
  }

  /** A command to the server, as its administrator. */
  async command(...words: string[]) {
    const login = ['-p', this.port, '-a', PASSWORD, '--no-auth-warning']
    return (await startProgram('redis-cli', [...login, ...words]).finished).stdout
  }

  /** The URL of a user who may do everything but what `rules` take away. */
  async addUser(...rules: string[]) {
    await this.command(
      'acl',
      'setuser',
      'guest',
      'on',
      `>${PASSWORD}`,
      '~*',
      '&*',
      '+@all',
      ...rules,
    )
    return this.url.replace('//:', '//guest:')
  }

  run(...args: string[]) {
    return this.runOn(this.url, ...args)
  }

  runOn(url: string, ...args: string[]) {
    return this.track(startYomi(...args, '--queue', url))
  }

  async addWorker(url = this.url) {
    const worker = this.runOn(url, 'worker', '--threads', '1', '--json')
    await untilSaid(worker, 'is ready')
    return worker
  }

  async close() {
    await Promise.all(this.started.map(end))
  }

  private track(running: Running) {
    this.started.push(running)
    return running
  }
}
