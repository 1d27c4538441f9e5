// How KataGo is started, to be measured against: on one thread, and otherwise by its own defaults.
import { devNull } from 'node:os'

export type Settings = Readonly<Record<string, string | number | boolean>>

const SETTINGS: Settings = {
  rules: 'chinese-ogs',
  numSearchThreads: 1,
  numEigenThreadsPerModel: 1,
  nnCacheSizePowerOfTwo: 16,
  ponderingEnabled: false,
  lagBuffer: 0,
  logAllGTPCommunication: false,
  logSearchInfo: false,
}

export function kataGoArguments(network: string, more: Settings = {}): string[] {
  const settings = Object.entries({ ...SETTINGS, ...more }).map((entry) => entry.join('='))
  return ['-model', network, '-config', devNull, '-override-config', settings.join(',')]
}

export function kataGoCommand(program: string, network: string, more?: Settings): string {
  return [program, 'gtp', ...kataGoArguments(network, more)].map((word) => `"${word}"`).join(' ')
}
