// Building Yomi and fetching what it needs.
export const SETUP = {
  'setup.no-electron':
    'Electron could not be downloaded from GitHub, nor found on conda-forge. Either:\n  set ELECTRON_MIRROR to a mirror of its releases, or\n  on x86-64 Linux, put micromamba on the PATH, with access to conda-forge.',
  'setup.electron-fallback':
    "Electron's own download failed, so taking Electron {version} from conda-forge",
  'setup.step.fetch': 'Fetching {spec} from conda-forge',
  'setup.wrong-checksum': 'The package {spec} from conda-forge has the wrong checksum.',
  'setup.fetching-electron': 'fetching Electron',
  'setup.fetching-network': "fetching KataGo's network {name} ({megabytes} MB)",
  'setup.network-fallback':
    "{reason} Taking it from conda-forge's katago package (350 MB) instead.",
  'setup.no-network':
    '{reason}\nGoing on with the embedded network. To try again: yomi models get {name}',
  'setup.no-display':
    'There is no display to open the window on. Start Yomi from a desktop or over "ssh -X", or on a virtual display:\n  sudo apt-get install xvfb xauth && xvfb-run -a {command}\nThe commands in "yomi --help" need none.',
  'setup.step-failed': '{step} failed:\n{output}',
  'setup.needs.build-tools': 'a C++20 compiler, make and Python',
  'setup.needs.display': 'a virtual display',
  'setup.needs.window-libraries': "the window's libraries",
  'setup.installing': 'installing {what}',
  'setup.missing': 'Yomi needs {what}. On Debian or Ubuntu:\n  sudo apt-get install {packages}',
  'setup.tests-failed': 'The tests of {what} failed.',
} as const
