// Makes a tarball and a .deb of the built app. electron-builder's own would download helper programs.
import {
  chmodSync,
  cpSync,
  mkdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import manifest from '../../package.json'
import { RESOURCES_PATH } from '../../src-main/paths'
import { outputOf, runStep, say } from '../../src-main/setup/programs'
import { CJK_FONTS, WINDOW_LIBRARIES } from '../../src-main/setup/system-packages'
import { RECORD_TYPES } from './record-types'

export const EXECUTABLE = 'yomi-app'

const COMMAND = `#!/bin/sh
# The yomi command, run by the Node.js inside Electron.
here=$(dirname "$(readlink -f "$0")")
ELECTRON_RUN_AS_NODE=1 exec "$here/${EXECUTABLE}" "$here/resources/app.asar/bin/yomi.js" "$@"
`

const DESKTOP_ENTRY = `[Desktop Entry]
Type=Application
Name=Yomi
GenericName=Go analysis
Comment=Analyse games of Go
Exec=yomi %F
Icon=yomi
Categories=Game;BoardGame;
Keywords=Go;Baduk;Weiqi;SGF;
MimeType=${RECORD_TYPES.map(({ mimeType }) => `${mimeType};`).join('')}
`

const MIME_TYPES = `<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
${RECORD_TYPES.map(({ ext, name, mimeType }) => `  <mime-type type="${mimeType}"><comment>${name}</comment><glob pattern="*.${ext}"/></mime-type>`).join('\n')}
</mime-info>
`

function write(path: string, text: string, mode = 0o644): void {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text, { mode })
}

function addDesktopFiles(app: string): void {
  write(join(app, 'yomi'), COMMAND, 0o755)
  write(join(app, 'share/applications/yomi.desktop'), DESKTOP_ENTRY)
  write(join(app, 'share/mime/packages/yomi.xml'), MIME_TYPES)
  cpSync(join(RESOURCES_PATH, 'icon.png'), join(app, 'share/icons/hicolor/512x512/apps/yomi.png'))
  cpSync(join(RESOURCES_PATH, 'icon.svg'), join(app, 'share/icons/hicolor/scalable/apps/yomi.svg'))
}

/** The engine needs the C and C++ libraries to be as new as those that it was built with. */
function controlFile(architecture: string, kilobytes: number): string {
  const atLeastOurs = (name: string): string =>
    `${name} (>= ${/^[\d.]+/.exec(outputOf('dpkg-query', ['-W', '-f', '${Version}\n', name]) ?? '')?.[0] ?? 0})`
  const depends = [atLeastOurs('libc6'), atLeastOurs('libstdc++6'), ...WINDOW_LIBRARIES]
  return `Package: yomi
Version: ${manifest.version}
Architecture: ${architecture}
Maintainer: The Yomi developers
Installed-Size: ${kilobytes}
Depends: ${depends.join(', ')}
Recommends: ${CJK_FONTS}
Section: games
Priority: optional
Description: workbench for analysing games of Go
 ${manifest.description}.
`
}

/** Uses `app` up. */
function makeDeb(app: string, output: string, architecture: string): string {
  const root = join(output, 'deb')
  mkdirSync(join(root, 'opt'), { recursive: true })
  mkdirSync(join(root, 'usr/bin'), { recursive: true })
  renameSync(app, join(root, 'opt/yomi'))
  renameSync(join(root, 'opt/yomi/share'), join(root, 'usr/share'))
  symlinkSync('/opt/yomi/yomi', join(root, 'usr/bin/yomi'))
  // Chromium's sandbox needs this where users may not make namespaces.
  chmodSync(join(root, 'opt/yomi/chrome-sandbox'), 0o4755)
  write(
    join(root, 'DEBIAN/control'),
    controlFile(architecture, parseInt(outputOf('du', ['-sk', root]) ?? '0')),
  )
  const deb = join(output, `yomi_${manifest.version}_${architecture}.deb`)
  runStep('Making the .deb', 'dpkg-deb', [
    '--root-owner-group',
    '-Zgzip',
    '-z6',
    '--build',
    root,
    deb,
  ])
  rmSync(root, { recursive: true })
  return deb
}

export function packageForLinux(unpacked: string, output: string): string[] {
  const name = `yomi-${manifest.version}-linux-${process.arch}`
  const app = join(output, name)
  renameSync(unpacked, app)
  // Electron's own demo, which electron-builder leaves in a custom distribution.
  rmSync(join(app, 'resources/default_app.asar'), { force: true })
  addDesktopFiles(app)
  runStep('Setting permissions', 'chmod', ['-R', 'u=rwX,go=rX', app])
  runStep('Making the tarball', 'tar', [
    '--owner=0',
    '--group=0',
    '-czf',
    `${app}.tar.gz`,
    '-C',
    output,
    name,
  ])
  const architecture = outputOf('dpkg', ['--print-architecture'])?.trim()
  if (architecture === undefined) say('there is no dpkg here, so no .deb')
  return [
    `${app}.tar.gz`,
    ...(architecture === undefined ? [] : [makeDeb(app, output, architecture)]),
  ]
}
