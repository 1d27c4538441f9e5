// The models that the addon holds. Each is in memory once, however many searches and threads use it.
import { modelEngine } from '#core/engine/descriptor'
import { UserError, required } from '#core/errors'
import { message } from '#core/messages/message'
import type { NativeEngine, NativeModel } from './addon'
import { explainRefusal, readModelFile, unpackModel } from './model-file'

/** The one in use, and the one that a review may have begun with. Others are read again at need. */
const MOST_HELD = 2

export interface ModelFacts extends NativeModel {
  /** As `Model.name`. */
  readonly engine: string
}

export class LoadedModels {
  private readonly paths = new Map<string, string>()
  /** The addon's id for each engine's name, the least recently used first. */
  private readonly held = new Map<string, Promise<number>>()

  constructor(
    private readonly native: () => NativeEngine,
    private readonly newId: () => number,
    private readonly kernel: string | undefined,
  ) {}

  /** Loads a file that may hold any model. `packed` spares reading it again. */
  async load(path: string, packed?: Buffer): Promise<ModelFacts> {
    const { id, facts } = await this.read(path, packed)
    this.locate(facts.engine, path)
    this.release(facts.engine)
    this.hold(facts.engine, Promise.resolve(id))
    return facts
  }

  /** Says where a model's file is, for when it is needed. */
  locate(name: string, path: string): void {
    this.paths.set(name, path)
  }

  /** Throws a UserError if the model has to be read, and can't be. No name gives no id. */
  async idOf(name: string | undefined): Promise<number | undefined> {
    if (name === undefined) return undefined
    const id = this.held.get(name) ?? this.reload(name)
    this.hold(name, id)
    return id.catch((error: unknown) => {
      this.release(name)
      throw error
    })
  }

  /** How often searches have run it since it was loaded. */
  async evaluationCount(name: string): Promise<number> {
    return this.native().evaluationCount(await this.idOf(name))
  }

  /** Searches that use it keep it until they end. */
  release(name: string): void {
    void this.held.get(name)?.then(
      (id) => this.native().release(id),
      () => undefined,
    )
    this.held.delete(name)
  }

  private hold(name: string, id: Promise<number>): void {
    this.held.delete(name)
    this.held.set(name, id)
    for (const idle of [...this.held.keys()].slice(0, -MOST_HELD)) this.release(idle)
  }

  private async reload(name: string): Promise<number> {
    const path = required(this.paths.get(name), `The file of ${name}`)
    const { id, facts } = await this.read(path)
    if (facts.engine === name) return id
    void this.native().release(id)
    throw new UserError(
      message('network.unusable', { path, reason: message('network.cause.changed') }),
    )
  }

  private async read(path: string, packed?: Buffer): Promise<{ id: number; facts: ModelFacts }> {
    const content = await unpackModel(path, packed ?? (await readModelFile(path)))
    const id = this.newId()
    try {
      const model = await this.native().loadModel(id, content, this.kernel)
      return { id, facts: { ...model, engine: modelEngine(model.shape, model.weightsHash) } }
    } catch (error) {
      throw explainRefusal(path, error)
    }
  }
}
