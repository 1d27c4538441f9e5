// KataGo's networks: their files, the store and downloads.
export const NETWORKS = {
  'network.unusable': "Can't use {path} as a network: {reason}.",
  'network.cause.not-a-file': 'it is not a file',
  'network.cause.not-gzip': "it is not gzipped, as KataGo's .bin.gz and .txt.gz files are",
  'network.cause.too-large': 'it is larger than {megabytes, number} MB',
  'network.cause.swells': 'it unpacks to more than {megabytes, number} MB, the most for its size',
  'network.cause.cut-short': 'it is cut short, as by an unfinished download',
  'network.cause.damaged': 'it is damaged, or no network of KataGo ({detail})',
  'network.cause.unsupported': '{detail}',
  'network.cause.changed': 'it holds other weights than it did',
  'network.unknown': 'There is no network "{wanted}". There are: {names}.',
  'network.not-installed': '{name} is not installed. To download it: yomi models get {name}',
  'network.embedded-stays': "The embedded network is part of Yomi, and can't be removed.",
  'network.falls-back': '{reason} The embedded network takes its place.',

  'download.failed': "Can't download {name} from {host}: {reason}.",
  'download.refused': 'the server answered with status {status}',
  'download.cut-short': 'the connection ended early. Another try goes on from there',
  'download.too-long': 'the server sent more than the file holds',
  'download.wrong-checksum': 'what came has the wrong checksum, and was thrown away',
} as const
