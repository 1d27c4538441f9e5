// Unlike ESLint, this follows imports of types too.

/** Each of the core's folders may import only those before it. */
const CORE_LAYERS = [
  ...['messages', 'go', 'record', 'formats', 'drawing'],
  ...['trial', 'engine', 'results'],
  ...['analysis', 'rollout', 'compare', 'review', 'count', 'play', 'solver', 'export'],
  ...['library', 'practice'],
  ...['external', 'cluster', 'gtp', 'match'],
  ...['jobs', 'ipc', 'workbench'],
]

const inCore = (folders) => `^src-core/(${folders.join('|')})/`
const forbid = (name, from, to) => ({ name, severity: 'error', from, to })

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('every-import-is-followed', {}, { couldNotResolve: true, path: '^[.#]' }),
    forbid(
      'every-folder-has-a-layer',
      {},
      { path: '^src-core/[^/]+/', pathNot: inCore(CORE_LAYERS) },
    ),
    ...CORE_LAYERS.slice(0, -1).map((layer, index) =>
      forbid(
        'imports-point-down',
        { path: inCore([layer]) },
        { path: inCore(CORE_LAYERS.slice(index + 1)) },
      ),
    ),
    forbid(
      'the-page-knows-only-the-contract',
      { path: '^src-renderer/' },
      { path: inCore(['workbench']) },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
}
