<script setup lang="ts">
import { computed } from 'vue'
import type { Color } from '#core/go/coordinates'
import { colorName, counted } from '#core/wording'
import { perform } from '../state/perform'
import { useView } from '../state/view'

const { color } = defineProps<{ color: Color }>()
const view = useView()
const field = computed(() => (color === 'B' ? 'black' : 'white'))
const isToPlay = computed(() => view.position.toPlay === color)
</script>

<template>
  <button
    class="quiet"
    :class="[color, { 'to-play': isToPlay }]"
    title="Game information"
    @click="perform('game-info')"
  >
    <span
      class="dot"
      :class="color"
      role="img"
      :aria-label="`${colorName(color)}${isToPlay ? ', to play' : ''}`"
    />
    <span class="clipped name">{{ view.game.info[field] || colorName(color) }}</span>
    <span class="rank muted small clipped">{{ view.game.info[`${field}Rank`] }}</span>
    <span class="muted small" :title="counted(view.position.prisoners[color], 'prisoner')">
      {{ view.position.prisoners[color] }} taken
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
