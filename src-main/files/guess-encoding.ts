// Guesses a legacy encoding from as little as one player's name.
//
// A general detector needs a few sentences, and many records have less. So each encoding is also
// asked how surprising the text would be in it, in bits: characters that its standard lists as
// common are cheap, as are the words of Go records, and rare or invalid ones are dear.
import chardet from 'chardet'
import iconv from 'iconv-lite'

const SAMPLE_BYTES = 16_384
const BITS = { ascii: 5, familiar: 7, common: 13, rare: 19, invalid: 32 }
/** What the detector's full confidence is worth, per character that is not ASCII. */
const DETECTOR_BITS = 2

const CHINESE =
  '黑白棋段级級局手胜勝负負目半中盘盤贴貼子先让讓年月日赛賽战戰第届屆轮輪的是不了一在有这這王李张張刘劉陈陳杨楊黄黃赵趙周吴吳林马馬常古柯'
const JAPANESE = '黒白碁段級局手勝負目半中押年月日戦第期回本因坊名人棋聖山田藤井川村木林小大高'
const KOREAN = '흑백단급집반승불계수회기전국대바둑년월일이김박최조정강신유한서는을를의에다가'

type Ranges = readonly (readonly [first: number, last: number])[]
type Surprise = (char: string, before: string, after: string) => number

/** Judges by where the character's two bytes lie in the standard's table. */
function doubleByte(
  encoding: string,
  familiarChars: string,
  familiar: Ranges,
  common: Ranges,
): Surprise {
  return (char) => {
    const bytes = iconv.encode(char, encoding)
    const code = bytes.length === 2 ? bytes.readUInt16BE() : 0
    // In the EUC encodings, a low second byte marks a rare extension.
    const isExtension = !['cp932', 'big5'].includes(encoding) && (code & 0xff) < 0xa1
    const isIn = (ranges: Ranges): boolean =>
      !isExtension && ranges.some(([first, last]) => code >= first && code <= last)
    if (familiarChars.includes(char) || isIn(familiar)) return BITS.familiar
    if (bytes.length === 1) return BITS.common
    return isIn(common) ? BITS.common : BITS.rare
  }
}

const isAsciiLetter = (char: string): boolean => /[A-Za-z]/.test(char)

/** Accented letters stand singly, among plain ones. */
const western: Surprise = (char, before, after) => {
  if (/\p{C}/u.test(char)) return BITS.invalid
  if (before > '\x7f') return /\p{Ll}/u.test(char) ? 9 : BITS.common
  if (!/\p{L}/u.test(char)) return 10
  return isAsciiLetter(before) || isAsciiLetter(after) ? BITS.ascii : 9
}

/** Cyrillic comes in whole words, with capitals only at their start. */
const cyrillic: Surprise = (char, before, after) => {
  if (!/[А-яЁёІіЇїЄє]/.test(char) || isAsciiLetter(before) || isAsciiLetter(after))
    return BITS.common
  if (/\p{Ll}/u.test(char)) return /[аеиоунтсрвлк]/.test(char) ? 4 : 6.5
  return /\p{L}/u.test(before) ? 11 : BITS.familiar
}

interface Contender {
  readonly encoding: string
  readonly detectorName: RegExp
  readonly surprise: Surprise
}

const CONTENDERS: readonly Contender[] = [
  // Reached only when the file has broken sequences, as after a cut in mid-character.
  { encoding: 'UTF-8', detectorName: /UTF-8/, surprise: () => BITS.familiar },
  {
    encoding: 'GBK',
    detectorName: /GB/,
    surprise: doubleByte(
      'gbk',
      CHINESE,
      [
        [0xa1a1, 0xa1bf],
        [0xa3a1, 0xa3bf],
      ],
      [[0xb0a1, 0xd7f9]],
    ),
  },
  {
    encoding: 'EUC-KR',
    detectorName: /KR/,
    surprise: doubleByte(
      'cp949',
      KOREAN,
      [],
      [
        [0xa1a1, 0xa1fe],
        [0xb0a1, 0xc8fe],
      ],
    ),
  },
  {
    encoding: 'Shift_JIS',
    detectorName: /JIS/,
    surprise: doubleByte(
      'cp932',
      JAPANESE,
      [
        [0x8140, 0x817a],
        [0x824f, 0x8396],
      ],
      [[0x889f, 0x9872]],
    ),
  },
  {
    encoding: 'Big5',
    detectorName: /Big5/,
    surprise: doubleByte('big5', CHINESE, [[0xa140, 0xa17a]], [[0xa440, 0xc67e]]),
  },
  {
    encoding: 'EUC-JP',
    detectorName: /EUC-JP/,
    surprise: doubleByte(
      'euc-jp',
      JAPANESE,
      [
        [0xa1a1, 0xa1db],
        [0xa4a1, 0xa5f6],
      ],
      [[0xb0a1, 0xcfd3]],
    ),
  },
  { encoding: 'windows-1252', detectorName: /8859-1$|1252/, surprise: western },
  { encoding: 'windows-1251', detectorName: /1251/, surprise: cyrillic },
]

/** The stretches round the bytes that are not ASCII, each starting on a character's boundary. */
function sampleOf(bytes: Buffer): Buffer {
  const stretches: string[] = []
  let length = 0
  for (const [stretch] of bytes
    .toString('latin1')
    .matchAll(
      /[^\x80-\xff]?[\x80-\xff](?:[^\x80-\xff]{0,3}[\x80-\xff]){0,4000}[^\x80-\xff]{0,2}/g,
    )) {
    stretches.push(stretch)
    length += stretch.length
    if (length > SAMPLE_BYTES) break
  }
  return Buffer.from(stretches.join(' '), 'latin1')
}

function surpriseOf(text: string, surprise: Surprise): number {
  let bits = 0
  for (let i = 0; i < text.length; i++) {
    const char = text.charAt(i)
    if (char <= '\x7f') bits += BITS.ascii
    else if (char === '\ufffd') bits += BITS.invalid
    else bits += surprise(char, text.charAt(i - 1), text.charAt(i + 1))
  }
  return bits
}

export function guessEncoding(bytes: Buffer): string {
  const sample = sampleOf(bytes)
  const detected = chardet.analyse(sample)
  const foreignChars = sample.filter((byte) => byte > 0x7f).length / 2
  const scored = CONTENDERS.map(({ encoding, detectorName, surprise }) => {
    const confidence = (detected.find(({ name }) => detectorName.test(name))?.confidence ?? 0) / 100
    const bits = surpriseOf(iconv.decode(sample, encoding), surprise)
    return { encoding, bits: bits - confidence * DETECTOR_BITS * foreignChars }
  })
  return scored.reduce((best, each) => (each.bits < best.bits ? each : best)).encoding
}
