<script setup lang="ts">
import { ref } from 'vue'
import DialogFrame from '../dialogs/DialogFrame.vue'
import { send } from '../state/view'
import { t } from '../state/words'

const source = ref('')
</script>

<template>
  <DialogFrame
    :title="t('window.fetch.title')"
    :confirm="t('window.fetch.start')"
    @confirm="send({ type: 'fetch-games', source })"
  >
    <label
      >{{ t('window.fetch.source') }}
      <input v-model="source" required maxlength="500" pattern=".*\S.*" autofocus
    /></label>
    <p class="small muted">{{ t('window.fetch.hint') }}</p>
  </DialogFrame>
</template>

<style scoped>
label {
  display: grid;
  gap: 0.3rem;
}

p {
  width: 26rem;
  margin-top: 0.6rem;
}
</style>
