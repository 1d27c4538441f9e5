// What the readers of records mend or refuse.
export const FORMATS = {
  'format.gib-without-game': 'This Tygem (GIB) file ends before its game starts.',
  'format.at-line': 'Line {line}: {words}',
  'format.bad-size': 'Line {line}: "{size}" is not a board size from 1 to {most}.',
  'format.too-large':
    '{medium, select, text {The text} other {The file}} is larger than {megabytes} MB, the most that Yomi opens.',
  'format.too-many-nodes':
    'Line {line}: the file has more than {most, number} nodes, the most that Yomi opens.',
  'format.ngf-without-header': 'This WBaduk (NGF) file has no header.',
  'format.empty': 'The file is empty.',
  'format.web-page':
    '{medium, select, text {The text} other {The file}} is a web page, and holds no game record: it is not SGF, GIB, NGF or UGF.',
  'format.no-game':
    '{medium, select, text {The text} other {The file}} holds no game record: it is not SGF, GIB, NGF or UGF.',
  'format.ugf-without-data': 'This PandaNet (UGF) file has no [Data] section.',
  'format.ugf-encrypted': 'Line {line}: this PandaNet (UGF) file is encrypted.',
  'format.at-lines': 'Line {line} and {more, number} more: {words}',

  'sgf.text-outside': 'Text outside the game was left out.',
  'sgf.no-opening': 'The opening "(" is missing.',
  'sgf.stray-closing': 'A stray ")" was skipped.',
  'sgf.text-between': 'Text between properties was left out.',
  'sgf.lower-case': 'A property name in lower case was read as capitals.',
  'sgf.bare-bracket': 'A "]" inside a text was not escaped.',
  'sgf.move-twice': 'A move was written twice.',
  'sgf.no-semicolon': 'A ";" is missing before a node.',
  'sgf.property-twice': 'A property occurs twice in one node. Both were kept.',

  'header.unknown-rules': 'The rules "{rules}" are unknown, so area scoring is used.',
  'header.not-go': 'this is not a Go record (GM[{game}]).',
  'header.size-out-of-range': 'the board size {size} is not between 1 and {most}.',
  'header.not-a-size': '"{size}" is not a board size.',
  'header.size-assumed': 'SZ[{size}] is not a board size, so the board is 19x19.',
  'header.number-left-out': '{property}[{value}] is not a usable number, and was left out.',
  'header.number-mended': '{property}[{value}] was read as {number}.',
  'header.komi-from-ko': 'The komi of {komi} was taken from KO.',
  'header.fox-komi': "Fox's KM[{written}] was read as a komi of {komi}.",
  'header.handicap-placed':
    'The {handicap} handicap stones are missing. They were put on the usual points.',
  'header.handicap-missing': 'The {handicap} handicap stones are missing. None were added.',

  'repair.cut-short': 'The file ends before the game does. What is complete was kept.',
  'repair.unreadable-move': 'A move could not be read, and was left out.',
  'repair.several-points': 'A move has several points. The first was played.',
  'repair.stone-off-board': 'A setup stone is off the board, and is not shown.',
  'repair.untidy-move': 'A move had spaces or capitals in it.',
  'repair.move-off-board': 'A move is blank or off the board, and was read as a pass.',
  'repair.diagram-left-out': 'A commentary diagram was left out.',
  'repair.untold': '{count, number} further repairs.',

  'fault.ko': 'A move retakes a ko at once. It is played as recorded.',
  'fault.suicide': 'A move is suicide. Its stones are taken off.',
  'fault.occupied': 'A move lands on a stone, and replaces it.',

  'encoding.unicode': 'Unicode',
  'encoding.simplified-chinese': 'Chinese, simplified',
  'encoding.traditional-chinese': 'Chinese, traditional',
  'encoding.japanese': 'Japanese',
  'encoding.korean': 'Korean',
  'encoding.western': 'Western European',
  'encoding.central-european': 'Central European',
  'encoding.cyrillic': 'Cyrillic',
  'encoding.invalid-bytes': 'Some bytes are not valid {encoding}, and show as {replacement}.',
  'encoding.unknown': '"{name}" is not an encoding that Yomi knows.',
  'encoding.really-utf-8': 'The file says that it is in "{name}", but it is in UTF-8.',
  'encoding.unnamed': 'The file names no encoding. It was read as {guess}, which is a guess.',
  'encoding.misnamed':
    'The file is not valid "{name}", as it claims. It was read as {guess}, which is a guess.',
} as const
