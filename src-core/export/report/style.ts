/** Everything is under `.report`, so that the window's preview can use the same rules. */
export const REPORT_STYLE = `
.report { max-width: 52rem; margin: 2em auto; padding: 0 1em; color: #1e2024; font: 15px/1.45 Inter, 'Inter Variable', system-ui, sans-serif }
h1 { margin: 0; font-size: 1.7em; overflow-wrap: anywhere } h2 { margin: 1.3em 0 .4em; font-size: 1.25em; break-after: avoid } h3 { margin: 0; font-size: 1.1em; break-after: avoid }
p { margin: .3em 0; overflow-wrap: anywhere } .quiet, figcaption { color: #55585f; font-size: .88em }
table { width: 100%; border-collapse: collapse; font-size: .92em; font-variant-numeric: tabular-nums; break-inside: avoid }
th, td { padding: .2em .5em; border-bottom: 1px solid #dcd9d1; text-align: right } :is(th, td):nth-child(-n+2) { text-align: left }
section { margin-top: 1em; padding-top: .7em; border-top: 1px solid #b9b5aa } section, figure, .story, .beside { break-inside: avoid }
.figures, .beside { display: grid; grid-template-columns: 1fr 1fr; gap: .8em 1.2em; align-items: start } .figures, .beside { margin: .5em 0 }
figure { min-width: 0; margin: 0 } svg { display: block; width: 100% } figure svg { max-height: 24em } figcaption { text-align: center }
blockquote { margin: .5em 0; padding-left: .8em; border-left: 3px solid #b9b5aa; white-space: pre-wrap; overflow-wrap: anywhere }
.problems figure svg { max-height: 29em } .problems figcaption { color: inherit; font-size: 1.05em; font-weight: 600 }
.answers section { display: grid; grid-template: auto 1fr / 1fr 2fr; column-gap: 1em; margin-top: .5em; padding-top: .5em } .answers section > * { grid-column: 1 / -1 }
.answers .story { display: contents } .answers section > h3 { grid-area: 1 / 1 } .story > div { grid-area: 2 / 1 } .story > .figures { grid-area: 1 / 2 / 3 }
.answers .story > .figures { margin: 0 } .answers figure svg { max-height: 17em } .answers .question { display: block; margin: 0 } .answers .question figure { display: none }
.answers, .answers + * { break-before: page }
p:lang(ko), figcaption:lang(ko) { word-break: keep-all }
@media screen { .answers, .answers + * { margin-top: 2.5em; border-top: 2px dashed #b9b5aa } }
@page { margin: 14mm } @media print { .report { margin: 0 auto; padding: 0; font-size: 12px } }`
