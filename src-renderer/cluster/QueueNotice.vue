<script setup lang="ts">
// Says why work that has gone to the queue is standing still.
import { computed } from 'vue'
import { describeWait } from '#core/cluster/job-queue'
import { useView } from '../state/view'
import { words } from '../state/words'

const view = useView()
const reason = computed(() => view.queue && !view.engine && describeWait(view.queue))
</script>

<template>
  <p v-if="reason" class="caution small" role="status">{{ words(reason) }}</p>
</template>
