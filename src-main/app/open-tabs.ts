// The tabs that the next start brings back. Unsaved work is the recovery copies' to keep.
import * as z from 'zod'
import type { Workbench } from '#core/workbench/workbench'

export const openTabsSchema = z.object({
  tabs: z.array(
    z.object({
      file: z.string(),
      /** Where the file's bytes alone don't tell it. It holds for those bytes only. */
      encoding: z.object({ name: z.string(), digest: z.string() }).optional(),
      place: z.object({ gameIndex: z.int().min(0), path: z.string(), depth: z.int().min(0) }),
    }),
  ),
  selected: z.int(),
})

export type OpenTabs = z.infer<typeof openTabsSchema>

export const NO_TABS: OpenTabs = { tabs: [], selected: -1 }

export function openTabsOf({ records, record }: Workbench): OpenTabs {
  const tabs = records.flatMap(({ origin, place }) => {
    if (!origin) return []
    const { path, isEncodingInDoubt, encoding: name, digest } = origin
    return { file: path, encoding: isEncodingInDoubt ? { name, digest } : undefined, place }
  })
  return { tabs, selected: tabs.findIndex(({ file }) => file === record.origin?.path) }
}
