export const COUNT = {
  'count.black-wins': 'Black wins by {points}',
  'count.white-wins': 'White wins by {points}',
  'count.unfinished': 'Unfinished: {result} as it stands',
  'count.draw': 'The game is a draw',
  'count.item.territory': 'Territory',
  'count.item.stones': 'Stones',
  'count.item.prisoners': 'Prisoners',
  'count.item.groupTax': 'Group tax',
  'count.item.komi': 'Komi',
  'count.item.handicap': 'For the handicap',
  'count.item.button': 'Button',
  'count.item.tie': 'For a tie',
  'count.total': 'Total',
  'count.source.marks': 'The dead stones and the territory are as the record marks them.',
  'count.source.proposal': 'The dead stones are those that Yomi proposes.',
  'count.source.user': 'The dead stones are as you have set them.',
  'count.source.none': 'Yomi proposes no dead stones on this board. Mark them yourself.',
  'count.open': '{points} points lie behind open borders, and count for nobody.',
  'count.not-passed-out': 'The players have not both passed, so moves may remain that change this.',
  'count.unsure': 'Yomi is unsure of the stones at {vertices}.',
  'count.many-unsure': 'Yomi is unsure of {count} chains.',
  'count.forfeited':
    'Points in a seki, and those where a chain must yet connect, are no territory: {vertices}.',
  'count.differs': 'The record gives another result, {result}.',
  'count.result-fits.area':
    'The record names no rules that Yomi knows. Its result is that by area.',
  'count.result-fits.territory':
    'The record names no rules that Yomi knows. Its result is that of Japanese rules.',
  'count.assumed.area':
    'The record names no rules that Yomi knows, so this is counted by area. Japanese rules give {other}.',
  'count.assumed.territory':
    'The record names no rules that Yomi knows, and its komi suggests Japanese ones. By area it is {other}.',
  'count.no-komi': 'The record gives no komi, so none is counted.',
  'count.no-stone': 'There is no stone at {vertex}.',
  'count.dead-and-alive': 'The chain at {vertex} is named as both dead and alive.',
} as const
