import { type ComputedRef, computed } from 'vue'
import type { JobView } from '#core/ipc/view'
import type { JobKind } from '#core/jobs/job'
import { send, useView } from './view'

export function stopJobs(jobs: readonly JobView[]): void {
  send({ type: 'stop-jobs', ids: jobs.map(({ id }) => id) })
}

interface JobsInSight {
  /** The newest. */
  readonly job: ComputedRef<JobView | undefined>
  readonly stop: () => void
}

/** For a panel, the jobs of its kind that work on what the board shows. */
export function useJobsInSight(kind: JobKind): JobsInSight {
  const view = useView()
  const jobs = computed(() => view.jobs.filter((job) => job.kind === kind && job.isInSight))
  return { job: computed(() => jobs.value.at(-1)), stop: () => stopJobs(jobs.value) }
}
