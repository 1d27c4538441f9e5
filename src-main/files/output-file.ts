// The file that a command saves its results to. Whatever else it holds, or comes to hold, is kept.
import { rename } from 'node:fs/promises'
import type { Games } from '#core/formats/read-record'
import { type Message, message } from '#core/messages/message'
import type { GameTree } from '#core/record/game-tree'
import { mergeRecords } from '#core/results/merge-records'
import { pairGames } from '#core/results/twins'
import { checkWritable } from './atomic-write'
import { whenNotBusy } from './busy-files'
import { errorCode, fileError } from './file-errors'
import { withFileLock } from './file-lock'
import { freeName, labelled } from './file-names'
import {
  type Change,
  type OpenedRecord,
  changeSince,
  checkNotOriginal,
  isSameFile,
  saveRecordFile,
} from './record-files'

export class OutputFile {
  /** The last that others have written there, which each save merges ours with. */
  private theirs: Change | undefined

  private constructor(
    readonly path: string,
    /** Of what we last read or wrote. */
    private digest: string | undefined,
    /** The input as it was opened, if this is the same file. */
    private readonly base: Games | undefined,
    private readonly warn: (warning: Message) => void,
  ) {}

  /** Checks that it can be written, before any work is spent. */
  static async open(
    path: string,
    input: OpenedRecord,
    warn: (warning: Message) => void,
  ): Promise<OutputFile> {
    await checkNotOriginal(path, input.origin)
    await checkWritable(path)
    const isInput = await isSameFile(path, input.origin.path)
    const output = isInput
      ? new OutputFile(path, input.origin.digest, input.games, warn)
      : new OutputFile(path, undefined, undefined, warn)
    if (!isInput) await output.lookForChange()
    return output
  }

  /** For each of `games`, the copy of it that the file holds, if it holds one. */
  twinsOf(games: Games): (GameTree | undefined)[] {
    return this.theirs?.games ? pairGames(games, this.theirs.games, this.base) : []
  }

  save(games: Games): Promise<void> {
    return withFileLock(this.path, async (target) => {
      await this.lookForChange()
      const ancestry = this.base && { base: this.base, takesDeletions: true }
      const merged = this.theirs?.games && mergeRecords(games, this.theirs.games, ancestry)
      if (this.theirs && !merged) await this.setAside(target)
      this.digest = (await saveRecordFile(this.path, merged ?? games)).digest
    })
  }

  private async lookForChange(): Promise<void> {
    const change = await changeSince(this.path, this.digest)
    if (change) [this.theirs, this.digest] = [change, change.digest]
  }

  private async setAside(target: string): Promise<void> {
    const { path } = this
    const aside = freeName(labelled(target, 'replaced'))
    const isReadable = this.theirs?.games !== undefined
    try {
      await whenNotBusy(() => rename(target, aside))
      this.warn(
        message(isReadable ? 'file.other-record-set-aside' : 'file.unreadable-set-aside', {
          path,
          aside,
        }),
      )
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') throw fileError('save', path, error)
    }
    this.theirs = undefined
  }
}
