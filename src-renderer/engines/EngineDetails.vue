<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import type { EngineStatus } from '#core/ipc/view'
import { send } from '../state/view'
import { t, words } from '../state/words'

const { engine } = defineProps<{ engine: EngineStatus }>()
const log = useTemplateRef('log')
watch([log, () => engine.log.at(-1)], () => log.value?.scrollTo({ top: log.value.scrollHeight }), {
  flush: 'post',
})
</script>

<template>
  <section :aria-label="t('window.engine.about', { name: engine.name })">
    <header class="row">
      <h3 class="fill clipped">{{ engine.name }}</h3>
      <button
        v-if="engine.state === 'idle' || engine.state === 'failed'"
        type="button"
        @click="send({ type: 'start-engine', name: engine.name })"
      >
        {{ engine.state === 'idle' ? t('window.engine.start') : t('window.engine.retry') }}
      </button>
      <button v-else type="button" @click="send({ type: 'stop-engine', name: engine.name })">
        {{ t('window.engine.stop') }}
      </button>
      <button type="button" @click="send({ type: 'remove-engine', name: engine.name })">
        {{ t('window.engine.remove') }}
      </button>
    </header>
    <code class="small muted">{{ engine.command }}</code>
    <p v-if="engine.trouble" class="caution" role="alert">
      {{ words(engine.trouble.message) }} {{ words(engine.trouble.advice ?? '') }}
    </p>
    <p v-else-if="engine.identity">
      {{ t(`window.engine.speaks.${engine.identity.protocol}`, { name: engine.identity.name }) }}
    </p>
    <p v-else-if="engine.state === 'starting'" class="row">
      <progress :aria-label="t('window.engine.starting')" /> {{ t('window.engine.slow-start') }}
    </p>
    <pre
      v-if="engine.log.length > 0"
      ref="log"
      class="small scrolls"
      role="log"
      :aria-label="t('window.engine.log')"
      tabindex="0"
      >{{ engine.log.join('\n') }}</pre>
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: 0.45rem;
  margin-top: 0.8rem;
  padding-top: 0.7rem;
  border-top: 1px solid var(--rule);
  overflow-wrap: anywhere;
  user-select: text;
}

.caution {
  border-radius: 0.4rem;
}

pre {
  max-height: 11rem;
  margin: 0;
  padding: 0.4rem 0.6rem;
  border-radius: 0.4rem;
  background: var(--ground);
  white-space: pre-wrap;
}
</style>
