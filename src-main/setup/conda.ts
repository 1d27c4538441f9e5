// Takes files out of one of conda-forge's packages, for networks that reach only package mirrors.
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import * as z from 'zod'
import { UserError } from '#core/errors'
import { message } from '#core/messages/message'
import { CACHE_FOLDER } from '../paths'
import { sha256Of } from './digest'
import { outputOf, runStep } from './programs'

const SEARCH_MILLISECONDS = 120_000
const FETCH_MILLISECONDS = 1_200_000

export interface CondaPackage {
  /** Such as "name=1.0=build". */
  readonly spec: string
  readonly sha256: string
}

/** Gives nothing without micromamba, or where the package can't be had. */
export function findOnCondaForge({ spec }: CondaPackage): string | undefined {
  const args = ['search', '-c', 'conda-forge', '--json', spec]
  const found = outputOf('micromamba', args, { timeout: SEARCH_MILLISECONDS })
  const reply = z.object({ result: z.object({ pkgs: z.array(z.object({ url: z.string() })) }) })
  return reply.safeParse(JSON.parse(found ?? '{}')).data?.result.pkgs[0]?.url
}

/** Unpacks it into the cache for as long as `use` takes, once its checksum is found right. */
export function withCondaPackage(
  { spec, sha256 }: CondaPackage,
  address: string,
  use: (prefix: string) => void,
): void {
  mkdirSync(CACHE_FOLDER, { recursive: true })
  const scratch = mkdtempSync(join(CACHE_FOLDER, 'conda-'))
  const [packages, prefix] = [join(scratch, 'packages'), join(scratch, 'env')]
  try {
    // By address, since by name it would pull in all that it depends on.
    runStep(
      message('setup.step.fetch', { spec }),
      'micromamba',
      ['create', '-y', '-p', prefix, address],
      {
        env: { ...process.env, CONDA_PKGS_DIRS: packages },
        timeout: FETCH_MILLISECONDS,
      },
    )
    // micromamba doesn't verify a package that is given by address.
    const archive = readdirSync(packages, { recursive: true, encoding: 'utf8' }).find(
      (path) => basename(path) === basename(address),
    )
    if (!archive || sha256Of(readFileSync(join(packages, archive))) !== sha256)
      throw new UserError(message('setup.wrong-checksum', { spec }))
    use(prefix)
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
