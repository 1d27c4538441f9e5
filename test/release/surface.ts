// What a script can see of Yomi, as lists of facts. A later release may add to them, and no more.
import { parse as parseCsv } from 'csv-parse/sync'
import type { Installation } from './installation'

/** By flag, or by the path of a JSON field, such as `rollouts[].move`. */
export type Facts = Record<string, string[]>

export interface Probe {
  readonly command: string
  readonly input?: string
  /** The file that holds the result, where that is not stdout. */
  readonly output?: string
  /** Fields whose values a script may compare with, and which don't depend on a search's luck. */
  readonly fixed?: readonly string[]
  /** Fields that are text or null, depending on the machine. */
  readonly textOrNull?: readonly string[]
  readonly isSlow?: boolean
}

export interface Outcome {
  readonly code: number
  readonly fields: Facts
}

/** Their defaults are the machine's number of cores. */
const MACHINE_DEPENDENT = ['--threads', '--concurrency']
const TYPES = ['object', 'array', 'string', 'number', 'boolean', 'null']

function entriesUnder(heading: string, help: string) {
  const section = help.split('\n\n').find((text) => text.startsWith(`${heading}:`)) ?? ''
  return section
    .split(/\n {2}(?=\S)/)
    .slice(1)
    .map((entry) => {
      const [term, ...description] = entry.trim().split(/\s{2,}/)
      return { term, description: description.join(' ') }
    })
}

function flagFacts(term: string, description: string): [string, string[]] {
  const [, short, name, value] = /^(?:(-\w), )?(--[\w-]+)( [<[])?/.exec(term) ?? []
  const choices = /choices: ((?:"[^"]*"(?:, )?)+)/.exec(description)?.[1].match(/[\w-]+/g) ?? []
  // A default of several words, such as "its end", is prose and may be reworded.
  const fallback = /default: (\S+?)\)/.exec(description)?.[1].replaceAll('"', '')
  const variable = /env: (\w+)/.exec(description)?.[1]
  const facts = [
    value ? 'takes a value' : 'takes no value',
    short && `short ${short}`,
    ...choices.map((choice) => `choice ${choice}`),
    fallback && !MACHINE_DEPENDENT.includes(name) && `default ${fallback}`,
    variable && `env ${variable}`,
  ]
  return [name, facts.filter((fact) => typeof fact === 'string')]
}

export function factsOfHelp(help: string): Facts {
  const flags = entriesUnder('Options', help).map(({ term, description }) =>
    flagFacts(term, description),
  )
  const commands = entriesUnder('Commands', help).map(({ term }) => term.split(/[ |]/)[0])
  return { ...Object.fromEntries(flags), ...(commands.length > 0 && { commands }) }
}

export function factsOfJson(document: unknown, fixed: readonly string[] = []): Facts {
  const facts: Facts = {}
  const note = (path: string, fact: string) => {
    facts[path] = [...new Set([...(facts[path] ?? []), fact])].sort()
  }
  const visit = (value: unknown, path: string) => {
    note(path || '.', value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value)
    if (fixed.includes(path)) note(path, `value ${value}`)
    if (Array.isArray(value)) for (const item of value) visit(item, `${path}[]`)
    else if (value && typeof value === 'object')
      for (const [key, item] of Object.entries(value)) visit(item, path ? `${path}.${key}` : key)
  }
  visit(document, '')
  return facts
}

/** A script may read columns by number, so a new one can only go last. */
function factsOfCsv(text: string, fixed: readonly string[] = []): Facts {
  const [header, ...rows]: string[][] = parseCsv(text, { bom: true })
  return Object.fromEntries(
    header.map((name, column) => {
      const values = fixed.includes(name) ? rows.map((row) => `value ${row[column]}`) : []
      return [name, [`column ${column + 1}`, ...new Set(values.sort())]]
    }),
  )
}

function factsOfResult({ command, output, fixed }: Probe, text: string): Facts {
  if (output?.endsWith('.csv')) return factsOfCsv(text, fixed)
  if (output?.endsWith('.json') || command.endsWith('--json'))
    return factsOfJson(JSON.parse(text), fixed)
  return command === 'gtp' ? { answers: text.match(/[a-z][\w-]+/g) ?? [] } : {}
}

export async function outcomeOf(yomi: Installation, probe: Probe): Promise<Outcome> {
  const { code, stdout } = await yomi.run(probe.command, probe.input)
  const text = probe.output && code === 0 ? yomi.read(probe.output) : stdout
  return { code, fields: text === '' ? {} : factsOfResult(probe, text) }
}

/** Each way in which a script written for `released` could fail on `current`. */
export function breaks(released: Facts, current: Facts): string[] {
  return Object.entries(released).flatMap(([name, before]) => {
    const now = current[name]
    if (!now) return [`${name} is gone`]
    // A type that no longer shows is either harmless, as when null has gone, or has a new one in its place.
    const lost = before.filter((fact) => !now.includes(fact) && !TYPES.includes(fact))
    const newTypes = now.filter((fact) => TYPES.includes(fact) && !before.includes(fact))
    return [
      ...lost.map((fact) => `${name} has lost: ${fact}`),
      ...newTypes.map((type) => `${name} has a new type: ${type}`),
    ]
  })
}
