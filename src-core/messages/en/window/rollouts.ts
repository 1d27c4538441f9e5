// The panel of rollouts.
export const ROLLOUTS = {
  'window.rollouts.name': 'Rollouts',
  'window.rollouts.trials': 'Trials',
  'window.rollouts.at-target': 'Give a larger number of trials to extend',
  'window.rollouts.start-hint': '(R)',
  'window.rollouts.extend': 'Extend',
  'window.rollouts.start': 'Roll out',
  'window.rollouts.progress': 'Progress of the trials',
  'window.rollouts.question': 'Was a move really worse, and how sure is that?',
  'window.rollouts.empty':
    'A rollout plays it to the end thousands of times. Tick some candidates and press <kbd>R</kbd>, or press <kbd>C</kbd> to compare the played move with the best.',
  'window.rollouts.verdict-under': 'Under {policy}: {verdict}',
  'window.rollouts.run-to': 'Run to {trials, number}',
  'window.rollouts.context': '{policy}, seed {seed}',
  'window.rollouts.caption-with-context': '{context}. Bars are 95%, for sampling error alone.',
  'window.rollouts.caption': 'Bars are 95%, for sampling error alone.',
  'window.rollouts.restart': 'Start {name} again',
  'window.rollouts.discard': 'Discard {name}',
  'window.rollouts.locked': "Kept, but can't be extended: {reason}.",
  'window.rollouts.trials-axis': 'trials',
  'window.rollouts.convergence': "Convergence of {color}'s win rate, by trials",
} as const
