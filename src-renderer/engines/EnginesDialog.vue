<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Preferences } from '#core/ipc/preferences'
import { message } from '#core/messages/message'
import { RichText } from '../common/rich-text'
import DialogFrame from '../dialogs/DialogFrame.vue'
import { send, setPreferences, useView } from '../state/view'
import { t } from '../state/words'
import EngineDetails from './EngineDetails.vue'

const view = useView()
send({ type: 'reload-engines' })

const selected = ref(view.preferences.engine)
const shown = computed(
  () => view.engines.find(({ name }) => name === selected.value) ?? view.engines[0],
)
// An engine that is starting or has failed is the one to look at.
watch(
  () => view.engines.findLast(({ state }) => state === 'starting' || state === 'failed')?.name,
  (name) => (selected.value = name ?? selected.value),
  { immediate: true },
)

const rows = computed(() => [
  { name: null, state: t('window.engines.built-in'), analyses: true },
  ...view.engines.map(({ name, state, identity }) => ({
    name,
    state: t(`window.engines.state.${state}`),
    analyses: identity?.protocol !== 'gtp',
  })),
])

function has(role: 'engine' | 'secondEngine' | 'opponentEngine', name: string | null): boolean {
  const chosen = view.engines.find((engine) => engine.name === view.preferences[role])
  return name === (chosen?.name ?? null)
}

const isSecond = (name: string | null): boolean =>
  view.preferences.comparesEngines && has('secondEngine', name) && !has('engine', name)

const comparing = (name: string | null): Partial<Preferences> => ({
  comparesEngines: !isSecond(name),
  secondEngine: name,
})
</script>

<template>
  <DialogFrame :title="t('window.engines.title')">
    <div class="engines">
      <table class="figures">
        <thead>
          <tr>
            <th class="words">{{ t('window.engines.column.engine') }}</th>
            <th class="words">{{ t('window.engines.column.state') }}</th>
            <th class="role">{{ t('window.engines.column.analyses') }}</th>
            <th class="role">{{ t('window.engines.column.second-opinion') }}</th>
            <th class="role">{{ t('window.engines.column.plays') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="{ name, state, analyses } in rows"
            :key="name ?? ''"
            :class="{ shown: name === shown?.name }"
          >
            <th class="name words clipped" scope="row">
              <button v-if="name" type="button" class="quiet" @click="selected = name">
                {{ name }}
              </button>
              <span v-else>Yomi</span>
            </th>
            <td class="words muted">{{ state }}</td>
            <td class="role">
              <input
                type="radio"
                name="analyses"
                :aria-label="t('window.engines.analyse-with', { name: name ?? 'Yomi' })"
                :checked="has('engine', name)"
                :disabled="!analyses"
                @change="setPreferences({ engine: name })"
              />
            </td>
            <td class="role">
              <input
                type="checkbox"
                :aria-label="t('window.engines.compare-with', { name: name ?? 'Yomi' })"
                :checked="isSecond(name)"
                :disabled="!analyses || has('engine', name)"
                @change="setPreferences(comparing(name))"
              />
            </td>
            <td class="role">
              <input
                type="radio"
                name="plays"
                :aria-label="t('window.engines.play-against', { name: name ?? 'Yomi' })"
                :checked="has('opponentEngine', name)"
                @change="setPreferences({ opponentEngine: name })"
              />
            </td>
          </tr>
        </tbody>
      </table>
      <p class="add row">
        <button type="button" class="primary" @click="send({ type: 'set-up-katago' })">
          {{ t('window.engines.set-up-katago') }}
        </button>
        <button type="button" @click="send({ type: 'add-copied-engine' })">
          {{ t('window.engines.add-copied') }}
        </button>
      </p>
      <p class="small muted">
        <RichText :message="message('window.engines.how-to-add')" />
      </p>
      <EngineDetails v-if="shown" :engine="shown" />
    </div>
  </DialogFrame>
</template>

<style scoped>
.engines {
  width: 46rem;
}

table.figures .role {
  text-align: center;
}

.name {
  max-width: 18rem;
}

.name > * {
  display: inline-block;
  height: auto;
  padding: 0.2rem 0;
  border: 0;
  font-weight: 650;
}

.shown {
  background: var(--accent-wash);
}

.add {
  margin: 0.8rem 0 0.4rem;
}
</style>
