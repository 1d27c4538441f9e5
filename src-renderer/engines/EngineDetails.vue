<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import type { EngineStatus } from '#core/ipc/view'
import { send } from '../state/view'

const PROTOCOLS = {
  katago: "KataGo's analysis protocol",
  'kata-analyze': 'GTP with kata-analyze',
  'lz-analyze':
    "GTP with lz-analyze. Its leads are estimated from its win rates, and ownership is Yomi's",
  gtp: "plain GTP. It can be played against, but can't analyse",
} as const

const { engine } = defineProps<{ engine: EngineStatus }>()
const log = useTemplateRef('log')
watch([log, () => engine.log.at(-1)], () => log.value?.scrollTo({ top: log.value.scrollHeight }), {
  flush: 'post',
})
</script>

<template>
  <section :aria-label="`About ${engine.name}`">
    <header class="row">
      <h3 class="fill clipped">{{ engine.name }}</h3>
      <button
        v-if="engine.state === 'idle' || engine.state === 'failed'"
        type="button"
        @click="send({ type: 'start-engine', name: engine.name })"
      >
        {{ engine.state === 'idle' ? 'Start and test' : 'Try again' }}
      </button>
      <button v-else type="button" @click="send({ type: 'stop-engine', name: engine.name })">
        Stop it
      </button>
      <button type="button" @click="send({ type: 'remove-engine', name: engine.name })">
        Remove
      </button>
    </header>
    <code class="small muted">{{ engine.command }}</code>
    <p v-if="engine.trouble" class="caution" role="alert">
      {{ engine.trouble.message }} {{ engine.trouble.advice }}
    </p>
    <p v-else-if="engine.identity">
      It is {{ engine.identity.name }}, and speaks {{ PROTOCOLS[engine.identity.protocol] }}.
    </p>
    <p v-else-if="engine.state === 'starting'" class="row">
      <progress aria-label="Starting" /> The first start on a GPU can take several minutes.
    </p>
    <pre
      v-if="engine.log.length > 0"
      ref="log"
      class="small scrolls"
      role="log"
      aria-label="The engine's log"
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
