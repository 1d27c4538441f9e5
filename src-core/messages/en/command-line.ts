// The command line's errors.
export const COMMAND_LINE = {
  'cli.katago-not-set-up': 'KataGo is not set up yet. Run: yomi engines katago --network FILE',
  'cli.peer-failed': 'The peer failed: {reason}',
  'cli.peer-unreadable': "The peer's last line must be its playouts a second.",
  'cli.gpu-failed-benchmark':
    "The GPU failed during the benchmark, so the figure would be the CPU's.",
  'cli.no-such-kernel': "This processor's kernels are: {kernels}.",
  'cli.model-needs-tree': 'A network searches with --parallel tree or root.',
  'cli.wrong-answer': '{name} did not give its stored answer.',
  'cli.no-katago': 'There is no katago on the PATH. Install it, or name it with --program.',
  'cli.stronger-installed':
    'This uses the weak embedded network. For the stronger {name}, add --model {name}, or run once: yomi models use {name}',
  'cli.no-analysts': 'none',
  'cli.no-such-analyst': 'The game has no analysis by "{wanted}". It has: {families}.',
  'cli.not-a-move': '"{vertex}" is not a move on this {width}x{height} board.',
  'cli.not-a-point': '"{vertex}" is not a point on this {width}x{height} board.',
  'cli.not-a-crop':
    '"{text}" is not a part of this board. Give two corners, as in A1:E5, or one of {names}.',
  'cli.no-such-move':
    'There is no move {moveNumber}: the line has {moves, plural, one {# move} other {# moves}}.',
  'cli.no-such-file': "Can't open {path}: there is no such file.",
  'cli.nothing-to-extend-in-game':
    'No rollout can be extended in this game. Start one with --moves, --top, --played or --position.',
  'cli.nothing-to-extend-here':
    'No rollout can be extended at this position. Start one with --moves, --top, --played or --position.',
  'cli.cannot-print': "Can't print the results: {reason}",
  'cli.comparisons-left':
    'Comparisons by a network are not extended by this command. Use "yomi compare" for those.',
  'cli.key-moment': 'Move {number}, {color}: {story}',
  'cli.compared-move': 'Move {number}: {verdict}',
  'cli.other-network':
    'The comparison saved here is by {saved}, so {network} starts its own beside it. Name {saved} with --model to extend that one.',
  'cli.saved-seed':
    '{moves} go on under the saved seed. Add --restart to discard their trials and use yours.',
  'match.refused': '{subject} refused "{command}": {reply}',
  'match.illegal-move': '{subject} played "{move}", but {refusal}',
  'match.other-ledger': 'it belongs to another match.',
  'match.engine': 'engine {name}',
  'match.cannot-start':
    "The match can't go on: before a game began, {fault}. Its command is: {command}",
} as const
