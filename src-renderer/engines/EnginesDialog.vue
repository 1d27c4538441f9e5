<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Preferences } from '#core/ipc/preferences'
import DialogFrame from '../dialogs/DialogFrame.vue'
import { send, setPreferences, useView } from '../state/view'
import EngineDetails from './EngineDetails.vue'

const STATES = { idle: 'Not started', starting: 'Starting…', ready: 'Ready', failed: 'Failed' }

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
  { name: null, state: 'Built in', analyses: true },
  ...view.engines.map(({ name, state, identity }) => ({
    name,
    state: STATES[state],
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
  <DialogFrame title="Engines">
    <div class="engines">
      <table class="figures">
        <thead>
          <tr>
            <th class="words">Engine</th>
            <th class="words">State</th>
            <th class="role">Analyses</th>
            <th class="role">Second opinion</th>
            <th class="role">Plays you</th>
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
                :aria-label="`Analyse with ${name ?? 'Yomi'}`"
                :checked="has('engine', name)"
                :disabled="!analyses"
                @change="setPreferences({ engine: name })"
              />
            </td>
            <td class="role">
              <input
                type="checkbox"
                :aria-label="`Compare with ${name ?? 'Yomi'}`"
                :checked="isSecond(name)"
                :disabled="!analyses || has('engine', name)"
                @change="setPreferences(comparing(name))"
              />
            </td>
            <td class="role">
              <input
                type="radio"
                name="plays"
                :aria-label="`Play against ${name ?? 'Yomi'}`"
                :checked="has('opponentEngine', name)"
                @change="setPreferences({ opponentEngine: name })"
              />
            </td>
          </tr>
        </tbody>
      </table>
      <p class="add row">
        <button type="button" class="primary" @click="send({ type: 'set-up-katago' })">
          Set up KataGo…
        </button>
        <button type="button" @click="send({ type: 'add-copied-engine' })">
          Add the copied command…
        </button>
      </p>
      <p class="small muted">
        KataGo needs only its network file, from katagotraining.org. For any other engine, or one on
        another machine, first copy its command, such as <code>gnugo --mode gtp</code>.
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
