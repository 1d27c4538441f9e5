import { UserError } from '#core/errors'
import type { Entry } from '#core/library/entries'
import { message } from '#core/messages/message'
import type { GameTree } from '#core/record/game-tree'
import { openRecordFile } from '../files/record-files'

/** As its file has it now. */
export async function gameAt({ file, gameIndex }: Entry): Promise<GameTree> {
  const tree = (await openRecordFile(file.path)).games[gameIndex]
  if (!tree) throw new UserError(message('library.gone'))
  return tree
}
