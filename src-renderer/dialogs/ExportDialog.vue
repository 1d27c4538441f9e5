<script setup lang="ts">
import { ref } from 'vue'
import { send } from '../state/view'
import DialogFrame from './DialogFrame.vue'

const resumable = ref(false)
</script>

<template>
  <DialogFrame title="Export" confirm="Export…" @confirm="send({ type: 'export', resumable })">
    <p class="muted">
      An SGF file with the analysis as comments, marks and variations, for any viewer.
    </p>
    <label class="field"
      >Also keep the data for extending it (much larger) <input v-model="resumable" type="checkbox"
    /></label>
  </DialogFrame>
</template>
