/** For a builder of views, whose parts stay the same objects until their inputs change. */
export abstract class Memos {
  private readonly memos = new Map<string, { inputs: readonly unknown[]; value: unknown }>()

  /** For a small part that is cheaper to make and compare than to trace to its inputs. */
  protected unlessChanged<T>(name: string, value: T): T {
    return this.memo(name, [JSON.stringify(value)], () => value)
  }

  protected memo<T>(name: string, inputs: readonly unknown[], compute: () => T): T {
    const last = this.memos.get(name)
    if (last && inputs.every((input, i) => input === last.inputs[i])) return last.value as T
    const value = compute()
    this.memos.set(name, { inputs, value })
    return value
  }
}
