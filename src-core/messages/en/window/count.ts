// The counting mode's panel.
export const COUNT = {
  'window.count.name': 'Count',
  'window.count.counting': 'Counting…',
  'window.count.looking': 'Looking for dead stones',
  'window.count.hint': 'Click a group to turn it dead or alive.',
  'window.count.propose': 'Propose',
  'window.count.propose-hint': 'Let Yomi find the dead stones afresh',
  'window.count.record': 'Write result',
  'window.count.record-hint': 'Writes the result and the territory into the record',
  'window.count.mark': 'Mark territory',
  'window.count.mark-hint': "Writes the territory into this position. The game's result stays.",
  'window.count.close': 'Stop counting',
} as const
