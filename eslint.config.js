import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

const NODE = ['node:*', 'electron']
const WORDED_ATTRIBUTES = ['title', 'aria-label', 'placeholder', 'alt', 'label', 'confirm']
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
      parserOptions: { parser: typescript.parser, projectService: true },
      globals: globals.browser,
    },
    rules: {
      'vue/no-v-html': 'error',
      'vue/no-bare-strings-in-template': [
        'error',
        {
          allowlist: [...'·…±−+%', 'Yomi', 'D4'],
          attributes: { '/.+/': WORDED_ATTRIBUTES, PanelFrame: ['name'] },
        },
      ],
      // ESLint has no types within a template, so there it can only forbid gluing text together.
      'vue/no-restricted-syntax': [
        'error',
        ...[
          'VElement > VExpressionContainer',
          `VAttribute[key.argument.name=/^(${WORDED_ATTRIBUTES.join('|')})$/]`,
        ].map((text) => ({
          selector: `${text} TemplateLiteral:not(CallExpression[callee.name="t"] > *)`,
          message: 'Make the whole sentence one message, and give it arguments.',
        })),
      ],
      // A message is an object, and has to go through words() to be text.
      '@typescript-eslint/no-base-to-string': 'error',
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
    files: [
      'src-main/{cli,cluster,engine,export,external,files,jobs,library,match,networks,ogs,setup}/**',
    ],
    rules: forbidImports('vue', 'electron', '**/app/**', '**/src-renderer/**'),
  },
  { files: ['src-renderer/**'], rules: forbidImports(...NODE, '**/src-main/**') },
)
