// What the window shows when it is given no file.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readRecord } from '#core/formats/read-record'
import type { Language } from '#core/messages/languages'
import { message } from '#core/messages/message'
import { translatorFor } from '#core/messages/translator'
import { setComment, withHeader } from '#core/record/edits'
import { ROOT } from '#core/record/game-tree'
import { textValue } from '#core/record/values'
import type { RecordContents } from '#core/workbench/open-record'
import { RESOURCES_PATH } from '../paths'

export function sampleGame(language: Language): RecordContents {
  const { say } = translatorFor(language)
  const [tree] = readRecord(readFileSync(join(RESOURCES_PATH, 'sample-game.sgf'), 'utf8')).games
  const titled = withHeader(tree, 'GN', textValue(say(message('sample.title'))))
  return { games: [setComment(titled, ROOT, say(message('sample.introduction')))] }
}
