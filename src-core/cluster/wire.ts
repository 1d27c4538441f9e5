// Between the engine's values and format 1 of the queue's jobs, which calls visits "playouts".
import type { Compute } from '../compute'
import type { Analysis, BatchSearch } from '../engine/engine'
import type { Model } from '../engine/model'
import { engineChoices, searchSettings } from '../engine/settings'
import { DEFAULT_RULES } from '../go/rules'
import type { TrialSeries } from '../trial/runner'
import type { ReadingsJob, TrialsJob, WireAnalysis, WireSearch } from './jobs'

export function analysisToWire({ visits, ...rest }: Analysis): WireAnalysis {
  return { ...rest, playouts: visits }
}

export function analysisFromWire({ playouts, ...rest }: WireAnalysis): Analysis {
  return { ...rest, visits: playouts }
}

export function positionToWire(position: TrialSeries['position']): ReadingsJob['position'] {
  const { width, height, black, white, toPlay, ko, komi, rules } = position
  return { width, height, black, white, toPlay, ko, komi, rules }
}

export function trialPositionToWire({ position, policy }: TrialSeries): TrialsJob['position'] {
  const { rules, ...rest } = positionToWire(position)
  return { ...rest, ...(policy.version > 1 && { rules }) }
}

export function trialPositionFromWire({
  position,
}: Pick<TrialsJob, 'position'>): TrialSeries['position'] {
  return { ...position, ko: position.ko, rules: position.rules ?? DEFAULT_RULES }
}

export function searchToWire({ request, visits }: BatchSearch): WireSearch {
  const { history, komi, rules, settings, saved, focus } = request
  return {
    history,
    komi,
    rules,
    settings: { ...engineChoices(settings), seed: settings.seed },
    saved: saved && analysisToWire(saved),
    focus,
    playouts: visits,
  }
}

export function searchFromWire(
  { history, komi, rules, settings, saved, focus, playouts }: WireSearch,
  { threads, device }: Compute,
  model: Model | undefined,
): Omit<BatchSearch, 'onDone'> {
  const request = {
    history: { ...history, start: { ...history.start, ko: history.start.ko } },
    komi,
    rules: rules ?? DEFAULT_RULES,
    settings: searchSettings({ ...settings, threads, device }, model),
    saved: saved && analysisFromWire(saved),
    focus,
  }
  return { request, visits: playouts }
}
