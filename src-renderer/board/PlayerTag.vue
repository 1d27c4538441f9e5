<script setup lang="ts">
import { computed } from 'vue'
import type { Color } from '#core/go/coordinates'
import { colorName } from '#core/wording'
import { perform } from '../state/perform'
import { useView } from '../state/view'
import { t, words } from '../state/words'

const { color } = defineProps<{ color: Color }>()
const view = useView()
const field = computed(() => (color === 'B' ? 'black' : 'white'))
const rank = computed(() => view.game.info[`${field.value}Rank`])
const isToPlay = computed(() => view.position.toPlay === color)
const prisoners = computed(() => view.position.prisoners[color])
</script>

<template>
  <button
    class="quiet"
    :class="[color, { 'to-play': isToPlay }]"
    :title="t('window.player.game-info')"
    @click="perform('game-info')"
  >
    <span
      class="dot"
      :class="color"
      role="img"
      :aria-label="
        isToPlay ? t('window.player.to-play', { color: colorName(color) }) : words(colorName(color))
      "
    />
    <span class="clipped name">{{ view.game.info[field] || words(colorName(color)) }}</span>
    <span class="rank muted small clipped">{{ rank }}</span>
    <span class="muted small" :title="t('window.player.prisoners', { prisoners })">
      {{ t('window.player.taken', { prisoners }) }}
    </span>
  </button>
</template>

<style scoped>
button {
  max-width: 100%;
  justify-self: start;
}

button.W {
  flex-direction: row-reverse;
  justify-self: end;
}

button.to-play {
  border-color: var(--rule);
  background-color: var(--panel);
}

.to-play .dot {
  outline: 2px solid var(--accent);
  outline-offset: 1px;
}

.dot {
  margin-inline: 0.15rem;
}

.name {
  font-weight: 600;
}

@container (width < 38rem) {
  .rank {
    display: none;
  }
}
</style>
