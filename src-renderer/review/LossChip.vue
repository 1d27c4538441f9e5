<script setup lang="ts">
import { describeGrade } from '#core/compare/grades'
import type { Loss } from '#core/review/assessment'
import { formatSigned } from '#core/wording'
import { gradeColor } from '../common/colors'
import { t, words } from '../state/words'

defineProps<{ loss: Pick<Loss, 'points' | 'grade'> & Partial<Pick<Loss, 'move' | 'best'>> }>()
</script>

<template>
  <span
    v-if="loss.best !== undefined && loss.move === loss.best"
    class="loss small"
    :style="{ background: gradeColor('best') }"
    >{{ t('window.review.best') }}</span
  >
  <span
    v-else-if="loss.grade"
    class="loss small"
    :style="{ background: gradeColor(loss.grade) }"
    :title="words(describeGrade(loss.grade))"
    >{{ formatSigned(-loss.points) }}</span
  >
  <span v-else class="loss doubtful small" :title="t('window.review.within-noise')">{{
    t('window.review.doubtful', { points: formatSigned(-loss.points) })
  }}</span>
</template>

<style scoped>
.loss {
  min-width: 3.1rem;
  padding: 0 0.3rem;
  border-radius: 0.3rem;
  color: var(--on-grade);
  font-weight: 600;
  text-align: center;
}

.doubtful {
  background: var(--hover);
  color: var(--text);
}
</style>
