<script setup lang="ts">
// Makes up a lesson: for whom, with which positions, and in what form.
import { computed, reactive, ref, watch } from 'vue'
import type { Color } from '#core/go/coordinates'
import type { PreviewView } from '#core/ipc/view'
import { inClauses } from '#core/messages/joining'
import { message } from '#core/messages/message'
import { describePlayers } from '#core/record/game-info'
import type { NodeId } from '#core/record/game-tree'
import { colorName } from '#core/wording'
import DialogFrame from '../dialogs/DialogFrame.vue'
import LossChip from '../review/LossChip.vue'
import { useReview } from '../state/review'
import { send, useView } from '../state/view'
import { t, words } from '../state/words'
import PagePreview from './PagePreview.vue'
import { usePreview } from './preview'

type Topic = PreviewView['topics'][number]

const view = useView()
const { info } = view.game
const format = ref<'pdf' | 'html'>('pdf')
const form = reactive({
  title: info.title,
  student: useReview().color as Color | undefined,
  omitsIntroduction: false,
  asProblems: false,
  isMonochrome: false,
})
/** Where the teacher has decided otherwise than was suggested. */
const decided = reactive(new Map<NodeId, boolean>())
watch(
  () => form.student,
  () => decided.clear(),
)

const topics = computed(() => view.preview?.topics ?? [])
const listed = computed(() =>
  topics.value.filter(({ node, isSuggested }) => isSuggested || decided.has(node)),
)
const isPicked = ({ node, isSuggested }: Topic): boolean => decided.get(node) ?? isSuggested
// Kept as it was while it is equal, or each preview would ask for another.
const positions = computed<NodeId[] | undefined>((last) => {
  if (decided.size === 0) return undefined
  const picked = listed.value.filter(isPicked).map(({ node }) => node)
  return picked.join() === last?.join() ? last : picked
})
const lesson = computed(() => ({ ...form, positions: positions.value }))
usePreview(() => ({ lesson: lesson.value }))

function describe({ moveNumber, loss, hasNotes, variations }: Topic): string {
  const place = loss
    ? message('window.handout.move', { number: loss.moveNumber, move: view.vertex(loss.move) })
    : message('report.after-move', { number: moveNumber })
  return words(
    inClauses([
      place,
      ...(hasNotes ? [message('window.handout.notes')] : []),
      ...(variations.length > 0
        ? [message('window.handout.variations', { count: variations.length })]
        : []),
    ]),
  )
}

const added = ref<number | ''>('')
const addable = computed(() =>
  topics.value.findLast(({ moveNumber }) => moveNumber + 1 === added.value),
)

function add(): void {
  const topic = addable.value
  if (!topic) return
  decided.set(topic.node, true)
  added.value = ''
  if (topic.loss) send({ type: 'explain', nodes: [topic.node] })
}
</script>

<template>
  <DialogFrame
    :title="t('window.handout.title')"
    :confirm="t('window.export.confirm')"
    @confirm="send({ type: 'export', format, lesson })"
  >
    <div class="handout">
      <div class="choices">
        <label class="field"
          >{{ t('window.game-info.game-title') }}
          <input
            v-model="form.title"
            class="title"
            maxlength="300"
            :placeholder="words(describePlayers(info))"
        /></label>
        <label class="field">
          {{ t('window.handout.student') }}
          <select v-model="form.student">
            <option :value="undefined">{{ t('window.review.both-sides') }}</option>
            <option v-for="color in ['B', 'W'] as const" :key="color" :value="color">
              {{ words(colorName(color)) }}
            </option>
          </select>
        </label>
        <label class="field">
          {{ t('window.export.format') }}
          <select v-model="format">
            <option value="pdf">{{ t('window.export.pdf') }}</option>
            <option value="html">{{ t('window.export.html') }}</option>
          </select>
        </label>
        <label class="field"
          >{{ t('window.handout.problems') }} <input v-model="form.asProblems" type="checkbox"
        /></label>
        <label class="field"
          >{{ t('window.export.monochrome') }} <input v-model="form.isMonochrome" type="checkbox"
        /></label>
        <label class="field"
          >{{ t('window.handout.no-introduction') }}
          <input v-model="form.omitsIntroduction" type="checkbox"
        /></label>
        <h3>{{ t('window.handout.positions') }}</h3>
        <ul class="fill scrolls" :aria-label="t('window.handout.positions')">
          <li v-for="topic in listed" :key="topic.node">
            <label class="row">
              <input
                type="checkbox"
                :checked="isPicked(topic)"
                @change="decided.set(topic.node, !isPicked(topic))"
              />
              <span v-if="topic.loss" class="dot" :class="topic.loss.color" />
              <span class="fill clipped">{{ describe(topic) }}</span>
              <LossChip v-if="topic.loss" :loss="topic.loss" />
            </label>
          </li>
          <li v-if="listed.length === 0" class="muted">{{ t('window.handout.empty') }}</li>
        </ul>
        <p class="row">
          <input
            v-model.number="added"
            class="fill"
            type="number"
            :aria-label="t('window.handout.another')"
            :placeholder="t('window.handout.another')"
            @keydown.enter.prevent="add"
          />
          <button type="button" :disabled="!addable" @click="add">
            {{ t('window.handout.add') }}
          </button>
        </p>
      </div>
      <PagePreview
        class="fill"
        :page="view.preview?.page"
        :aria-label="t('window.export.preview')"
      />
    </div>
  </DialogFrame>
</template>

<style scoped>
.handout {
  display: flex;
  gap: 1.3rem;
  width: min(72rem, 90vw);
  height: calc(90vh - 8.5rem);
}

.choices {
  display: flex;
  flex: none;
  flex-direction: column;
  width: 22rem;
}

.choices .field > input.title {
  width: 17rem;
}

h3 {
  margin-top: 0.5rem;
}

ul {
  margin: 0 0 0.4rem;
  padding: 0 0.2rem 0 0;
  list-style: none;
}

li label {
  height: 1.75rem;
}
</style>
