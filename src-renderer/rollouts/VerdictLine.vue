<script setup lang="ts">
defineProps<{ isSettled: boolean }>()
</script>

<template>
  <p class="verdict" :class="{ settled: isSettled }"><slot /></p>
</template>

<style scoped>
.verdict {
  margin: 0.1rem 0.45rem;
  padding: 0.25rem 0.5rem;
  border-left: 3px solid var(--outline);
  border-radius: 0.25rem;
  background: var(--hover);
  user-select: text;
}

.settled {
  border-color: var(--accent);
  background: var(--accent-wash);
}
</style>
