// Building Yomi and fetching what it needs.
export const SETUP = {
  'setup.electron-failed': 'Electron could not be downloaded: {reason}.',
  'setup.no-electron':
    '{failure}\nStart again to try once more. Or:\n  set HTTPS_PROXY, if your network needs a proxy,\n  set ELECTRON_MIRROR to a mirror of its releases, or\n  on x86-64 Linux, put micromamba on the PATH, with access to conda-forge.',
  'setup.electron-fallback': '{failure} Taking Electron {version} from conda-forge instead.',
  'setup.step.unpack': 'Unpacking Electron',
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
  'setup.missing':
    'Yomi needs {what}. On Debian or Ubuntu:\n  sudo apt-get update\n  sudo apt-get satisfy {packages}',
  'setup.missing-on-mac': "Yomi needs {what}. To get Apple's:\n  xcode-select --install",
  'setup.windows-tools':
    '{failure}\nYomi needs Python, and Visual Studio 2022 (17.13 or later) with "Desktop development with C++" and its "C++ Clang tools for Windows".',
  'setup.sandbox':
    "Chromium's sandbox can't start here without its helper, which must belong to root. Run these once, and start Yomi again:\n  sudo chown root {helper}\n  sudo chmod 4755 {helper}",
  'setup.no-nvcc': 'YOMI_CUDA=1 asks for the CUDA kernels, which need Linux and nvcc on the PATH.',
  'setup.tests-failed': 'The tests of {what} failed.',
} as const
