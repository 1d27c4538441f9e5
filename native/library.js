// Prints what library.conf says, for binding.gyp.
// Usage: node library.js sources|flags [PREFIX]
const { readFileSync, readdirSync } = require('node:fs')
const { join } = require('node:path')

const [what, prefix = ''] = process.argv.slice(2)
const settings = readFileSync(join(__dirname, 'library.conf'), 'utf8')
const setting = (name) => new RegExp(`^${name}='(.*)'`, 'm').exec(settings)[1].split(' ')
const sourcesIn = (folder) =>
  readdirSync(join(__dirname, folder))
    .filter((name) => name.endsWith('.cpp'))
    .map((name) => `${folder}/${name}`)

const words = what === 'sources' ? setting('folders').flatMap(sourcesIn) : setting(what)
console.log(words.map((word) => prefix + word).join(' '))
