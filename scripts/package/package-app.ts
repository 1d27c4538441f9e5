// What `npm run package` does. The settings for macOS and Windows have never been run.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { type Configuration, build } from 'electron-builder'
import { PACKAGE_ROOT, RESOURCES_PATH } from '../../src-main/paths'
import { obtainElectron } from '../../src-main/setup/electron-binary'
import { say } from '../../src-main/setup/programs'
import { EXECUTABLE, packageForLinux } from './linux'
import { RECORD_TYPES } from './record-types'
import { electronVersionIn, stageApp } from './stage'

const OUTPUT = join(PACKAGE_ROOT, 'dist')
const STAGE = join(OUTPUT, 'stage')

const SETTINGS: Configuration = {
  appId: 'org.yomi.Yomi',
  directories: { output: OUTPUT },
  icon: join(RESOURCES_PATH, 'icon.png'),
  files: ['bin', 'out', 'resources', 'native', 'LICENSE', '!**/*.{map,sources}'],
  asarUnpack: ['native', '**/*.node'],
  npmRebuild: false,
  electronLanguages: ['en-US', 'zh-CN', 'ja', 'ko'],
  fileAssociations: [...RECORD_TYPES],
  electronFuses: {
    // The yomi command, and the guardian of other engines, run on the Node.js inside Electron.
    runAsNode: true,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableCookieEncryption: true,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    resetAdHocDarwinSignature: true,
  },
  linux: { target: 'dir', executableName: EXECUTABLE },
  mac: { target: 'dmg', category: 'public.app-category.board-games' },
  win: { target: 'nsis' },
}

export async function packageApp(): Promise<void> {
  rmSync(OUTPUT, { recursive: true, force: true })
  const electronDist = (await obtainElectron()).replace(
    /[\\/](Electron\.app.*|electron(\.exe)?)$/,
    '',
  )
  const electronVersion = electronVersionIn(electronDist)
  await stageApp(STAGE, electronVersion)
  const built = await build({
    projectDir: STAGE,
    publish: 'never',
    config: { ...SETTINGS, electronDist, electronVersion },
  })
  rmSync(STAGE, { recursive: true })
  const unpacked = join(
    OUTPUT,
    process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`,
  )
  for (const file of process.platform === 'linux' ? packageForLinux(unpacked, OUTPUT) : built)
    say(`made ${file}`)
}
