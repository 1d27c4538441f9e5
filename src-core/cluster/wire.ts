// Between the engine's values and format 1 of the queue's jobs, which calls visits "playouts".
import type { Analysis, BatchSearch } from '../engine/engine'
import type { Model } from '../engine/model'
import { engineChoices, modelOf, searchSettings } from '../engine/settings'
import { DEFAULT_RULESET } from '../go/rules'
import type { WireAnalysis, WireSearch } from './jobs'

export function analysisToWire({ visits, ...rest }: Analysis): WireAnalysis {
  return { ...rest, playouts: visits }
}

export function analysisFromWire({ playouts, ...rest }: WireAnalysis): Analysis {
  return { ...rest, visits: playouts }
}

export function searchToWire({ request, visits }: BatchSearch): WireSearch {
  const { history, komi, ruleset, settings, saved, focus } = request
  const { scoring, forbidsRepeats, allowsSuicide } = ruleset
  return {
    history,
    komi,
    rules: modelOf(settings) && { scoring, forbidsRepeats, allowsSuicide },
    settings: { ...engineChoices(settings), seed: settings.seed },
    saved: saved && analysisToWire(saved),
    focus,
    playouts: visits,
  }
}

export function searchFromWire(
  { history, komi, rules, settings, saved, focus, playouts }: WireSearch,
  threads: number,
  model: Model | undefined,
): Omit<BatchSearch, 'onDone'> {
  const request = {
    history: { ...history, start: { ...history.start, ko: history.start.ko } },
    komi,
    ruleset: { ...DEFAULT_RULESET, ...rules },
    settings: searchSettings({ ...settings, threads }, model),
    saved: saved && analysisFromWire(saved),
    focus,
  }
  return { request, visits: playouts }
}
