// The built-in engine, its devices, and other programs.
export const ENGINES = {
  'engine.board-too-large': 'The engine stops at 19x19, and this board is {width}x{height}.',
  'engine.board-too-small': 'The engine needs a board of at least 2x2.',
  'engine.stone-without-liberty':
    "The engine can't play here: the stone at {vertex} has no liberty.",
  'engine.unclosed-quote': 'A quote is not closed in the command: {command}',
  'engine.batch-file': 'Windows runs a batch file only in its shell. Use: cmd /c "{program}"',
  'engine.empty-command': 'The command is empty.',
  'engine.no-move-in-test': 'The engine found no move on an empty board.',
  'engine.cannot-analyse':
    "{name} can be played against, but can't analyse: it has neither kata-analyze nor lz-analyze.",
  'engine.cannot-step': "Only Yomi's own search can be watched step by step.",
  'engine.no-move-in-trial': 'The engine suggested no move in a trial.',
  'engine.refused': 'The engine refused "{command}": {reply}',
  'engine.unreadable-move': 'The engine played "{move}".',
  'engine.katago-refused': 'KataGo refused: {reason}',
  'engine.senseless-field': 'The engine sent a senseless report: {field} is wrong.',
  'engine.senseless-move':
    "The engine sent a senseless report: it suggests a move that can't be played.",
  'engine.not-loaded': 'The engine could not be loaded ({reason}).',
  'engine.build-it': 'Run "npm run build" to build it.',
  'engine.out-of-memory':
    'The engine ran out of memory: use less tree memory or fewer threads, or close other programs.',
  'engine.out-of-threads':
    "The system won't give the engine enough threads: use fewer threads, or close other programs.",
  'engine.not-listed': 'There is no engine "{name}".',
  'engine.no-network-file': 'There is no network file {network}.',

  'breakdown.unstartable': "{subject} can't be started ({detail})",
  'breakdown.signalled': '{subject} ended with {detail}',
  'breakdown.exited': '{subject} ended with code {code}',
  'breakdown.silent': '{subject} gave no answer for {seconds} s',
  'breakdown.slow': '{subject} took over {seconds} s',
  'breakdown.stopped': '{subject} was stopped',
  'breakdown.flooded': '{subject} flooded its output',
  'breakdown.sentence': '{clause}.',
  'breakdown.with-last-words': '{fault} ({last})',
  'breakdown.subject.engine': 'The engine',
  'breakdown.subject.it': 'It',
  'breakdown.subject.command': '"{command}"',

  'advice.mode':
    'Check that the command starts it in its GTP or analysis mode, as in "gnugo --mode gtp".',
  'advice.program-name': "Check the program's name, or give its full path.",
  'advice.executable': 'Make the program executable, as with "chmod +x".',
  'advice.library': 'Install the library that it names, or take a build that needs none.',
  'advice.ssh': 'Make sure that the same ssh command works in a terminal without asking anything.',
  'advice.network':
    "Check the network's path. A broken download, or a network newer than this KataGo, fails too.",
  'advice.config':
    'Check the config: "katago analysis" and "katago gtp" need different ones. Yomi\'s KataGo set-up writes one.',
  'advice.driver': "Update the graphics driver, or take KataGo's CPU (Eigen) build.",
  'advice.tuning':
    'It may still have been tuning itself for the GPU. Let it finish once in a terminal, or allow longer with --engine-timeout.',
  'advice.processor': 'Take a build for an older processor, without AVX2.',
  'advice.memory': 'It may have run out of memory: try a smaller network or cache.',
  'advice.terminal': 'Run its command in a terminal to see all that it says.',

  'device.cpu': 'CPU ({simd})',
  'device.no-engine': 'no engine',
  'device.unusable': 'The device "{device}" can\'t be used: {reason}.',
  'device.gpu-set-aside':
    'The GPU is set aside: {failure}. The CPU takes over its work, and no result is lost.',
  'device.no-cuda':
    'Yomi was built without CUDA, which needs Linux, an NVIDIA GPU and nvcc 12 or later on the PATH',
} as const
