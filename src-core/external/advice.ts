// What to try when an engine fails, going by its last words.
import type { EngineFailure } from './connection'

const ADVICE: readonly (readonly [symptom: RegExp, advice: string])[] = [
  [/ENOENT/, "Check the program's name, or give its full path."],
  [/EACCES/, 'Make the program executable, as with "chmod +x".'],
  [/shared librar|\.dll/i, 'Install the library that it names, or take a build that needs none.'],
  [
    /publickey|host key|ssh:/i,
    'Make sure that the same ssh command works in a terminal without asking anything.',
  ],
  [
    /(error|could not|failed).*(model|neural net)|model.*(error|invalid|missing)/i,
    "Check the network's path. A broken download, or a network newer than this KataGo, fails too.",
  ],
  [
    /could not find key|config file|could not open file/i,
    'Check the config: "katago analysis" and "katago gtp" need different ones. Yomi\'s KataGo set-up writes one.',
  ],
  [
    /opencl|cuda|cudnn|tensorrt|no.*devices?/i,
    "Update the graphics driver, or take KataGo's CPU (Eigen) build.",
  ],
  [/SIGILL/, 'Take a build for an older processor, without AVX2.'],
  [/SIGKILL|bad_alloc/, 'It may have run out of memory: try a smaller network or cache.'],
  [
    /no answer|flooded|usage/i,
    'Check that the command starts it in its GTP or analysis mode, as in "gnugo --mode gtp".',
  ],
]

export function adviceOn({ reason, lastWords }: EngineFailure): string {
  const evidence = [reason, ...lastWords.slice(-3)].join('\n')
  const found = ADVICE.find(([symptom]) => symptom.test(evidence))
  return found?.[1] ?? 'Run its command in a terminal to see all that it says.'
}
