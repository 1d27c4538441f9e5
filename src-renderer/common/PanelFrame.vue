<script setup lang="ts">
defineProps<{ name: string }>()
</script>

<template>
  <section class="panel" :aria-label="name">
    <header class="row">
      <h2>{{ name }}</h2>
      <slot name="header" />
    </header>
    <slot />
  </section>
</template>

<style scoped>
.panel {
  display: flex;
  flex-direction: column;
  height: 100%;
  overflow: hidden;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  background: var(--panel);
  contain: strict;
}

header {
  flex: none;
  height: 2.35rem;
  padding: 0 0.25rem 0 0.7rem;
}

h2 {
  flex: none;
  font-weight: 650;
}
</style>
