// KataGo's published networks that Yomi can download. No download from these addresses has been
// tried: the tests serve the same files over loopback.
import { join } from 'node:path'
import { CACHE_FOLDER, INSTALLATION, RESOURCES_PATH } from '../paths'

export interface PublishedNetwork {
  readonly name: string
  /** Its file's name, without the extensions. */
  readonly title: string
  readonly folder: string
  readonly bytes: number
  readonly sha256: string
  readonly elo: number
}

const RELEASE = 'https://github.com/lightvector/KataGo/releases/download/v1.17.1'

/** Small and quick, so set-up fetches it and packages bring it along. */
export const STARTER: PublishedNetwork = {
  name: 'b10c128',
  title: 'g170e-b10c128-s1141046784-d204142634',
  folder: 'https://katagoarchive.org/g170/neuralnets',
  bytes: 11_138_361,
  sha256: '1a8e05a4ea3fca20dab79410cbb566c760767fcdd2fa0b701cfe259a84cc8b04',
  elo: 11_520,
}

export const RECOMMENDED: PublishedNetwork = {
  name: 'b10c384nbttf',
  title: 'b10c384h6nbttflrs',
  folder: RELEASE,
  bytes: 38_245_488,
  sha256: '0ba27eced5180b3e3d0b898b280c541112989765e789d1eb6cd0d31b2b2c1229',
  elo: 13_710,
}

export const PUBLISHED: readonly PublishedNetwork[] = [
  STARTER,
  RECOMMENDED,
  {
    name: 'b10c512nbttf',
    title: 'b10c512h8nbt3tflrs-fson-silu-rsnh',
    folder: RELEASE,
    bytes: 94_281_753,
    sha256: 'c04db4a503721d948bb720324f3cbdac6088cc9eb243632f020e4b6846f58995',
    elo: 14_170,
  },
]

export const fileNameOf = ({ title }: PublishedNetwork): string => `${title}.bin.gz`

export function addressOf(network: PublishedNetwork): string {
  const folder = process.env.YOMI_NETWORK_MIRROR || network.folder
  return `${folder.replace(/\/$/, '')}/${fileNameOf(network)}`
}

/** Where the starter is, if this installation has it. An empty YOMI_STARTER_NETWORK means none. */
export function starterPath(): string {
  const folder = INSTALLATION === 'packaged app' ? RESOURCES_PATH : CACHE_FOLDER
  return process.env.YOMI_STARTER_NETWORK ?? join(folder, fileNameOf(STARTER))
}
