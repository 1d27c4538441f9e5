// A review or a lesson as one page that needs no other file, and prints well.
import { type SvgNode, markupOf } from '../../drawing/svg'
import { type Words, message } from '../../messages/message'
import { type GameInfo, describePlayers, describeRules, gameInfo } from '../../record/game-info'
import type { GameTree } from '../../record/game-tree'
import type { Line } from '../../record/line'
import { commentOf } from '../../record/nodes'
import { replayer } from '../../record/replay'
import { hasRollouts } from '../../results/merge-results'
import { analystsOf, lossesOf } from '../../review/assessment'
import { coverageOf, describeDoubts, describeGaps } from '../../review/coverage'
import { summariseLosses, summaryTable } from '../../review/summary'
import { colorName } from '../../wording'
import { graphs } from './graphs'
import { type Lesson, type LessonOptions, lessonOf } from './lesson'
import { Typesetter, figureRow, quoted, tag } from './markup'
import { type Section, sectionOf } from './section'
import { REPORT_STYLE } from './style'

const PROBLEMS_A_PAGE = 4
/** Each takes some 60 kB. */
const MOST_FIGURES = 600

function titleOf(info: GameInfo, { title = '' }: LessonOptions): Words {
  return title.trim() || info.title || describePlayers(info) || message('report.untitled')
}

function figuresIn({ tag: name, content }: SvgNode): number {
  if (name === 'figure') return 1
  return typeof content === 'string' ? 0 : content.reduce((sum, node) => sum + figuresIn(node), 0)
}

/** Past `mostFigures`, a position that has only notes is left out. */
function sectionsOf(
  lesson: Lesson,
  { positions }: LessonOptions,
  mostFigures: number,
  setter: Typesetter,
): { sections: Section[]; leftOut: number } {
  const { tree } = lesson
  const picked = positions && new Set(positions)
  const topics = lesson.topics.filter(({ node, isSuggested }) => picked?.has(node) ?? isSuggested)
  const replayTo = replayer(tree)
  let figures = 0
  const sections = topics.flatMap((topic, i) => {
    if (figures >= mostFigures && !topic.keyMoment && !hasRollouts(tree.node(topic.node))) return []
    const position = replayTo(topic.node).faceTowards(tree.find(topic.next?.node)).position()
    const takesInNext = topics[i + 1]?.node !== topic.next?.node
    const section = sectionOf(lesson, topic, position, takesInNext, setter)
    figures += figuresIn(tag('div', section.body))
    return section
  })
  return { sections, leftOut: topics.length - sections.length }
}

function header({ tree, taught }: Lesson, options: LessonOptions, setter: Typesetter): SvgNode[] {
  const info = gameInfo(tree)
  const title = setter.say(titleOf(info, options))
  const { student } = options
  const facts = [
    describePlayers(info),
    info.event,
    info.date,
    describeRules(info),
    info.result,
    student ? message('report.for-student', { color: colorName(student) }) : '',
  ].map(setter.say)
  return [
    tag('h1', title),
    tag('p', facts.filter((fact) => fact !== '' && fact !== title).join(' · ')),
    ...quoted(options.omitsIntroduction ? '' : commentOf(taught.root).trim()),
  ]
}

function overview(
  { tree, moments }: Lesson,
  sections: readonly Section[],
  options: LessonOptions,
  setter: Typesetter,
): SvgNode[] {
  const analysts = analystsOf(moments)
  if (analysts.length === 0) return [setter.worded('p', message('report.not-reviewed'))]
  const losses = lossesOf(moments).filter(({ color }) => color === (options.student ?? color))
  const summary = summariseLosses(losses, gameInfo(tree).size)
  const mistakes = sections.flatMap(({ topic, isMistake }) => (isMistake ? (topic.next ?? []) : []))
  const own = moments.filter(({ move }) => move?.color === (options.student ?? move?.color))
  const coverage = coverageOf(own)
  const isClean =
    coverage.graded > 0 && mistakes.length === 0 && summary.every((row) => row.mistakes === 0)
  const remarks = [
    isClean && message('report.no-mistake'),
    describeDoubts(losses),
    describeGaps(coverage),
    message('report.origin', { analysts }),
  ]
  return [
    ...graphs(moments, mistakes, setter),
    ...(summary.length > 0
      ? [setter.worded('h2', message('report.summary')), setter.table(summaryTable(summary))]
      : []),
    ...remarks.flatMap((remark) => (remark ? setter.aside(remark) : [])),
  ]
}

const written = (heading: Words, { body }: Section, setter: Typesetter): SvgNode =>
  tag('section', [setter.worded('h3', heading), ...body])

function legend(sections: readonly Section[], setter: Typesetter): SvgNode[] {
  const key = setter.isMonochrome ? 'report.shading-in-grey' : 'report.shading'
  return sections.some(({ isShaded }) => isShaded) ? [setter.aside(message(key))] : []
}

function chapter(title: Words, sections: readonly Section[], setter: Typesetter): SvgNode[] {
  if (sections.length === 0) return []
  return [
    setter.worded('h2', title),
    ...legend(sections, setter),
    ...sections.map((each) => written(each.heading, each, setter)),
  ]
}

/** A page of problems and then their answers, which fall on its back when both sides are printed. */
function problemSheets(problems: readonly Section[], setter: Typesetter): SvgNode[] {
  const pages = Array.from({ length: Math.ceil(problems.length / PROBLEMS_A_PAGE) }, (_, page) =>
    [...problems.entries()].slice(page * PROBLEMS_A_PAGE, (page + 1) * PROBLEMS_A_PAGE),
  )
  return pages.flatMap((page) => {
    const questions = page.flatMap(
      ([i, { question, position }]) =>
        question?.(
          message('report.problem', { number: i + 1, color: colorName(position.toPlay) }),
        ) ?? [],
    )
    const answers = page.map(([i, each]) =>
      written(message('report.answer', { number: i + 1, heading: each.heading }), each, setter),
    )
    return [
      tag('div', [setter.worded('h2', message('report.problems')), ...figureRow(questions)], {
        class: 'problems',
      }),
      tag(
        'div',
        [
          ...answers,
          ...legend(
            page.map(([, each]) => each),
            setter,
          ),
        ],
        { class: 'answers' },
      ),
    ]
  })
}

/** What stands in the page's body. */
export function reportContent(
  lesson: Lesson,
  options: LessonOptions,
  mostFigures = MOST_FIGURES,
): SvgNode {
  const setter = new Typesetter(options)
  const { sections, leftOut } = sectionsOf(lesson, options, mostFigures, setter)
  const problems = options.asProblems ? sections.filter(({ question }) => question) : []
  const others = sections.filter((section) => !options.asProblems || !section.question)
  const rest = [
    ...overview(lesson, sections, options, setter),
    ...chapter(
      message(problems.length > 0 ? 'report.other-positions' : 'report.key-moments'),
      others,
      setter,
    ),
    ...(leftOut > 0
      ? [setter.worded('p', message('report.more-positions', { count: leftOut }))]
      : []),
  ]
  return tag(
    'main',
    [...header(lesson, options, setter), ...problemSheets(problems, setter), tag('div', rest)],
    { class: 'report' },
  )
}

export function htmlReport(
  tree: GameTree,
  line: Line,
  family: string,
  options: LessonOptions = {},
): string {
  const content = reportContent(lessonOf(tree, line, family, options.student), options)
  const setter = new Typesetter(options)
  const title = markupOf(setter.worded('title', titleOf(gameInfo(tree), options)))
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width">${policy}${title}<style>${REPORT_STYLE}</style>`
  return `<!doctype html>\n<html lang="${setter.language}"><head>${head}</head><body>${markupOf(content)}</body></html>\n`
}
