<script setup lang="ts">
import { computed } from 'vue'
import { describeWait } from '#core/cluster/job-queue'
import { message } from '#core/messages/message'
import { RichText } from '../common/rich-text'
import DialogFrame from '../dialogs/DialogFrame.vue'
import { setPreferences, useView } from '../state/view'
import { formatShortCount, t, words } from '../state/words'

const view = useView()
const wait = computed(() => view.queue && describeWait(view.queue))

function connect({ target }: Event): void {
  setPreferences({ queueUrl: (target as HTMLInputElement).value.trim() })
}
</script>

<template>
  <DialogFrame :title="t('window.workers.title')">
    <div class="workers">
      <p class="muted">
        <RichText :message="message('window.workers.about')" />
      </p>
      <label class="row">
        {{ t('window.workers.url') }}
        <input
          class="fill"
          type="password"
          autocomplete="off"
          maxlength="2000"
          :placeholder="t('window.workers.url-example')"
          :value="view.preferences.queueUrl"
          @change="connect"
          @keydown.enter.prevent="connect"
        />
      </label>
      <p v-if="wait" class="caution" role="status">
        {{ words(wait) }}
      </p>
      <table v-else-if="view.queue" class="figures">
        <thead>
          <tr>
            <th class="words">
              {{ t('window.workers.address', { address: view.queue.address }) }}
            </th>
            <th>{{ t('window.workers.threads') }}</th>
            <th>{{ t('window.workers.last-speed') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ name, threads, speed, objection } in view.queue.workers" :key="name">
            <th class="words" scope="row">{{ name }}</th>
            <td>{{ threads }}</td>
            <td v-if="objection" class="objection">
              {{ t('window.workers.declines', { objection }) }}
            </td>
            <td v-else>
              {{
                speed
                  ? t('window.workers.speed', {
                      unit: speed.unit,
                      speed: formatShortCount(speed.perSecond),
                    })
                  : t('window.workers.no-job')
              }}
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
