import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

const NODE = ['node:*', 'electron']
const forbidImports = (...group) => ({
  'no-restricted-imports': [
    'error',
    { patterns: [{ group, message: 'Imports point inward: see docs/architecture.md.' }] },
  ],
})

export default defineConfig(
  { ignores: ['.cache', 'dist', 'out', 'native/{build,out}', 'test-results'] },
  js.configs.recommended,
  typescript.configs.recommended,
  vue.configs['flat/essential'],
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  // node-gyp runs this one, outside the package's ES modules.
  { files: ['native/*.js'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['src-*/**/*.{ts,vue}', 'scripts/**/*.ts'],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.vue'] } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
      eqeqeq: 'error',
    },
  },
  {
    // vue-tsc checks these with the types of components, which ESLint can't see.
    files: ['**/*.vue', 'src-renderer/main.ts'],
    extends: [typescript.configs.disableTypeChecked],
  },
  {
    files: ['**/*.vue'],
    languageOptions: {
      parser: vue.configs['flat/base'][1].languageOptions.parser,
      parserOptions: { parser: typescript.parser },
      globals: globals.browser,
    },
    rules: {
      'vue/no-v-html': 'error',
      'vue/multi-word-component-names': ['error', { ignores: ['App'] }],
    },
  },
  {
    files: ['src-core/**'],
    rules: {
      ...forbidImports(...NODE, 'vue', '**/src-main/**', '**/src-renderer/**'),
      'no-restricted-globals': ['error', 'process', 'Buffer', 'window', 'document'],
    },
  },
  { files: ['src-main/**'], rules: forbidImports('vue', '**/src-renderer/**') },
  {
    files: ['src-main/{cli,cluster,engine,export,external,files,jobs,match,setup}/**'],
    rules: forbidImports('vue', 'electron', '**/app/**', '**/src-renderer/**'),
  },
  { files: ['src-renderer/**'], rules: forbidImports(...NODE, '**/src-main/**') },
)
