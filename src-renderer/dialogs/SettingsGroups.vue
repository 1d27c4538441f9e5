<script setup lang="ts">
// Each change takes effect at once.
import { setPreferences, useView } from '../state/view'
import { words } from '../state/words'
import type { Field, Group } from './settings-fields'

defineProps<{ groups: readonly Group[] }>()
const view = useView()

function change(field: Field, { target }: Event): void {
  const control = target as HTMLInputElement & HTMLSelectElement
  if (!control.reportValidity()) return
  const number = control.value === '' ? null : control.valueAsNumber
  const entered = field.kind === 'switch' ? control.checked : number
  setPreferences({
    [field.name]: field.kind === 'choice' ? field.options[control.selectedIndex]?.[0] : entered,
  })
}
</script>

<template>
  <div class="columns">
    <div v-for="{ title, fields } in groups" :key="title.key">
      <h3>{{ words(title) }}</h3>
      <template v-for="field in fields" :key="field.name">
        <label class="field" @change="change(field, $event)">
          {{ words(field.label) }}
          <input
            v-if="field.kind === 'switch'"
            type="checkbox"
            :checked="view.preferences[field.name] === true"
            :disabled="field.appliesIf?.(view.preferences) === false"
          />
          <select
            v-else-if="field.kind === 'choice'"
            :value="view.preferences[field.name]"
            :disabled="field.appliesIf?.(view.preferences) === false"
          >
            <option
              v-for="[value, label] in field.options"
              :key="value"
              :value
              :disabled="field.offers?.(value, view) === false"
            >
              {{ words(label) }}
            </option>
          </select>
          <input
            v-else
            type="number"
            :value="view.preferences[field.name]"
            :min="field.min"
            :max="field.max"
            :step="field.step"
            :placeholder="field.whenEmpty && words(field.whenEmpty)"
            :required="!field.whenEmpty"
            :disabled="field.appliesIf?.(view.preferences) === false"
          />
        </label>
        <p v-if="field.note?.(view)" class="note small muted">
          {{ words(field.note(view) ?? '') }}
        </p></template
      >
    </div>
  </div>
</template>

<style scoped>
.columns > div {
  flex: 1;
  min-width: 24rem;
}

.note {
  width: 0;
  min-width: 100%;
  margin: 0 0 0.4rem;
}
</style>
