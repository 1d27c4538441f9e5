import type { Dispatcher } from 'undici'

const PATIENCE = { connectTimeout: 10_000, headersTimeout: 20_000, bodyTimeout: 30_000 }

/** For a download: it heeds HTTPS_PROXY and NO_PROXY, and gives up on a server that stalls. */
export async function withProxyAgent<T>(use: (agent: Dispatcher) => Promise<T>): Promise<T> {
  // Loaded only now, since it would slow the start of every command.
  const { EnvHttpProxyAgent } = await import('undici')
  const agent = new EnvHttpProxyAgent(PATIENCE)
  try {
    return await use(agent)
  } finally {
    await agent.destroy()
  }
}
