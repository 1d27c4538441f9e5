<script setup lang="ts">
import { describeWait } from '#core/cluster/job-queue'
import { formatShortCount } from '#core/wording'
import DialogFrame from '../dialogs/DialogFrame.vue'
import { setPreferences, useView } from '../state/view'

const view = useView()

function connect({ target }: Event): void {
  setPreferences({ queueUrl: (target as HTMLInputElement).value.trim() })
}
</script>

<template>
  <DialogFrame title="Workers">
    <div class="workers">
      <p class="muted">
        With a queue, rollouts and reviews go to the machines that run <code>yomi worker</code>.
        Leave it empty to do them here.
      </p>
      <label class="row">
        Queue URL
        <input
          class="fill"
          type="password"
          autocomplete="off"
          maxlength="2000"
          placeholder="redis://:PASSWORD@HOST:6379"
          :value="view.preferences.queueUrl"
          @change="connect"
          @keydown.enter.prevent="connect"
        />
      </label>
      <p v-if="view.queue && describeWait(view.queue)" class="caution" role="status">
        {{ describeWait(view.queue) }}
      </p>
      <table v-else-if="view.queue" class="figures">
        <thead>
          <tr>
            <th class="words">On {{ view.queue.address }}</th>
            <th>Threads</th>
            <th>Speed in its last job</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ name, threads, speed, objection } in view.queue.workers" :key="name">
            <th class="words" scope="row">{{ name }}</th>
            <td>{{ threads }}</td>
            <td v-if="objection" class="objection">Declines: {{ objection }}</td>
            <td v-else>
              {{ speed ? `${formatShortCount(speed.perSecond)} ${speed.unit}/s` : 'No job yet' }}
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </DialogFrame>
</template>

<style scoped>
.workers {
  display: grid;
  gap: 0.7rem;
  width: 36rem;
}

.caution {
  border-radius: 0.4rem;
}

.objection {
  color: var(--warning);
  white-space: normal;
}
</style>
