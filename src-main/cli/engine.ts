import { BuiltInEngine } from '../engine/built-in-engine'
import { warn } from './terminal'

/** The one engine of a command. It starts at first use. */
export const engine = new BuiltInEngine({ warn })
