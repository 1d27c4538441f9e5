// The queue and its workers.
export const CLUSTER = {
  'queue.address-remedy':
    'The queue must be a URL such as redis://:PASSWORD@HOST:6379, or rediss:// for TLS. Percent-encode any / ? # in the password',
  'queue.bad-address': '{remedy}.',
  'queue.unreachable': "{address} can't be reached ({trouble}). Work goes on when it is back.",
  'queue.no-workers': 'There are no workers on {address}. Start one with "yomi worker".',
  'queue.unlisted':
    "The workers on {address} can't be listed ({reason}). Jobs are sent all the same, and a worker shows once it has done one.",
  'queue.no-client-list': 'the server has no CLIENT LIST',
  'queue.unnamed': 'The queue',
  'queue.closed': 'The queue was closed. What was finished is kept.',
  'queue.takes-no-jobs': 'The queue takes no jobs: {reason}',
  'queue.all-declined': 'Every worker declined the job. {worker}: {reason}.',
  'queue.senseless-results': 'A job came back {times} times with a senseless result.',
  'queue.connecting': 'connecting',
  'queue.connection-closed': 'the connection closed',
  'queue.no-reason': 'no reason given',
  'queue.no-answer': 'no answer. Is TLS set alike on both sides?',
  'queue.unusable': "Can't use the queue at {address}: {reason}",
  'queue.lost': 'Lost {address}, and waiting for it.',
  'queue.worker-ready': 'Worker {name} is ready for jobs from {address}.',
  'queue.worker-refused': '{address} gives no jobs ({reason}). Trying again until it does.',
  'queue.connection-lost': 'the connection was lost',
  'queue.worker-declines': 'Worker {name} declines: {objection}.',

  'declined.policy': 'Yomi {version} lacks the policy {policy}',
  'declined.model': 'it lacks the network {model}',
  'declined.signature': "its search signature is {own} (Yomi {version}), and the job's is {wanted}",
  'declined.format': "Yomi {version} doesn't know the job's format",
  'declined.malformed': 'the job is malformed at "{field}"',
} as const
