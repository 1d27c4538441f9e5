// Prints what library.conf says, for binding.gyp and the Makefile.
// Usage: node library.js flags [PREFIX] | units [FOLDER...]
const { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } = require('node:fs')
const { join } = require('node:path')

const settings = readFileSync(join(__dirname, 'library.conf'), 'utf8')
const setting = (name) => new RegExp(`^${name}='(.*)'`, 'm').exec(settings)[1].split(' ')

// Each of these compiles shared headers for instructions of its own.
const standsAlone = (source) => /\/(kernel|tower)\w*\.cpp$/.test(source)

// A folder's files share their headers, so as one they compile in two thirds of the time.
function joined(folder, sources) {
  const unit = `build/joined/${folder.replaceAll('/', '_')}.cpp`
  const path = join(__dirname, unit)
  const text = sources.map((source) => `#include "${source}"\n`).join('')
  mkdirSync(join(path, '..'), { recursive: true })
  if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text)
  return unit
}

function unitsOf(folder) {
  const sources = readdirSync(join(__dirname, folder))
    .filter((name) => name.endsWith('.cpp'))
    .map((name) => `${folder}/${name}`)
  const others = sources.filter((source) => !standsAlone(source))
  return [...sources.filter(standsAlone), ...(others.length > 1 ? [joined(folder, others)] : others)]
}

const [what, ...rest] = process.argv.slice(2)
const words =
  what === 'units'
    ? [...rest, ...setting('folders')].flatMap(unitsOf)
    : setting(what).map((word) => (rest[0] ?? '') + word)
console.log(words.join(' '))
