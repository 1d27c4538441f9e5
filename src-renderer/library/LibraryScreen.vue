<script setup lang="ts">
import { Download, FolderPlus, X } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import type { LibraryView } from '#core/ipc/library-view'
import IconButton from '../common/IconButton.vue'
import ProgressLine from '../common/ProgressLine.vue'
import { useInteraction } from '../state/interaction'
import { stopJobs } from '../state/jobs'
import { perform } from '../state/perform'
import { send, useView } from '../state/view'
import { t, words } from '../state/words'
import GamePreview from './GamePreview.vue'
import GameTable from './GameTable.vue'
import PlayerPanel from './PlayerPanel.vue'

const { library } = defineProps<{ library: LibraryView }>()
const view = useView()
const interaction = useInteraction()
const search = ref(library.query.search)
const jobs = computed(() => view.jobs.filter(({ kind }) => kind === 'library' || kind === 'fetch'))
const isReviewing = computed(() => jobs.value.some(({ kind }) => kind === 'library'))

watch(search, () =>
  send({ type: 'list-games', query: { ...library.query, search: search.value }, first: 0 }),
)
</script>

<template>
  <div class="library">
    <section class="card games" :aria-label="t('action.library')">
      <header class="row">
        <input
          v-model="search"
          class="fill"
          type="search"
          maxlength="200"
          :aria-label="t('window.library.search')"
          :placeholder="t('window.library.search-hint')"
        />
        <button @click="perform('open-folder')">
          <FolderPlus aria-hidden="true" />{{ t('window.library.add-folder') }}
        </button>
        <button @click="interaction.dialog = 'fetch'">
          <Download aria-hidden="true" />{{ t('window.fetch.title') }}
        </button>
        <button v-if="library.problems > 0" @click="perform('work-through-problems')">
          {{ t('window.library.problems', { count: library.problems }) }}
        </button>
        <button
          class="primary"
          :disabled="library.backlog === 0 || isReviewing"
          @click="send({ type: 'review-library' })"
        >
          {{ t('window.library.review-all', { count: library.backlog }) }}
        </button>
      </header>
      <div v-for="job in jobs" :key="job.id" class="job row">
        <span class="small">{{
          t(job.kind === 'fetch' ? 'window.jobs.fetch' : 'window.jobs.library')
        }}</span>
        <ProgressLine class="fill" :label="t('window.library.progress')" :progress="job.progress" />
        <button @click="stopJobs([job])">{{ t('window.common.stop') }}</button>
      </div>
      <GameTable v-if="library.length > 0" class="fill" :library />
      <p v-else-if="library.folders.length === 0" class="hint">{{ t('window.library.empty') }}</p>
      <p v-else class="hint">
        {{
          library.indexing
            ? '…'
            : t(search ? 'window.library.no-match' : 'window.library.no-records')
        }}
      </p>
      <footer class="row small muted">
        <span class="summary" aria-live="polite">{{ words(library.summary) }}</span>
        <ProgressLine
          v-if="library.indexing"
          class="indexing"
          :label="t('window.library.indexing')"
          :progress="library.indexing"
        />
        <ul class="folders row fill scrolls" :aria-label="t('window.library.folders')">
          <li
            v-for="({ name, path }, index) in library.folders"
            :key="path"
            class="row"
            :title="path"
          >
            {{ name }}
            <IconButton
              :icon="X"
              :label="t('window.library.remove-folder', { name })"
              @click="send({ type: 'remove-folder', index })"
            />
          </li>
        </ul>
      </footer>
    </section>
    <div v-if="library.folders.length > 0" class="side">
      <GamePreview v-if="view.gamePreview" class="card" :preview="view.gamePreview" />
      <PlayerPanel v-if="view.player" class="card fill" :player="view.player" />
    </div>
  </div>
</template>

<style scoped>
.library {
  display: flex;
  gap: var(--gap);
  height: 100%;
}

.card {
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  background: var(--panel);
}

.games,
.side {
  display: flex;
  flex-direction: column;
  min-width: 0;
}

.games {
  flex: 1;
}

.side {
  gap: var(--gap);
  width: clamp(22rem, 30%, 36rem);
}

header,
.job {
  padding: var(--gap) 0.7rem;
}

.job {
  padding-top: 0;
}

footer {
  height: 2.3rem;
  padding: 0 0.3rem 0 0.7rem;
  border-top: 1px solid var(--rule);
  white-space: nowrap;
}

.indexing {
  width: 16rem;
}

.folders {
  margin: 0;
  padding: 0;
}

.folders li {
  gap: 0;
}

.folders li:first-child {
  margin-left: auto;
}
</style>
