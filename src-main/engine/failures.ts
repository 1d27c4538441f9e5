// The addon's errors. Their text is for the log: what they mean is in their code.
import { UserError } from '#core/errors'
import { message } from '#core/messages/message'

/** As native/addon/errors.cpp gives them. */
export type FailureCode =
  | 'OUT_OF_MEMORY'
  | 'OUT_OF_THREADS'
  | 'ILLEGAL_MOVE'
  | 'INVALID_ARGUMENT'
  | 'FAILED'
  | 'MODEL_TRUNCATED'
  | 'MODEL_CORRUPT'
  | 'MODEL_TOO_LARGE'
  | 'MODEL_UNSUPPORTED'

export function hasCode(error: unknown, code: FailureCode): boolean {
  return error instanceof Error && 'code' in error && error.code === code
}

function explainShortage(cause: unknown): never {
  if (hasCode(cause, 'OUT_OF_MEMORY'))
    throw new UserError(message('engine.out-of-memory'), { cause })
  if (hasCode(cause, 'OUT_OF_THREADS'))
    throw new UserError(message('engine.out-of-threads'), { cause })
  throw cause
}

function explaining(call: () => unknown): unknown {
  try {
    const result = call()
    return result instanceof Promise ? result.catch(explainShortage) : result
  } catch (error) {
    return explainShortage(error)
  }
}

/** Any call may run short of memory or threads, so all of them, and `start`, say so plainly. */
export function withPlainShortages<Native extends object>(start: () => Native): Native {
  return new Proxy(explaining(start) as Native, {
    get(native: Native, name: string | symbol): unknown {
      const member: unknown = Reflect.get(native, name)
      if (typeof member !== 'function') return member
      return (...args: unknown[]): unknown => explaining(() => Reflect.apply(member, native, args))
    },
  })
}
