import { type FunctionalComponent, type VNode, h } from 'vue'
import type { SvgNode } from '#core/drawing/svg'

function toVNode({ tag, attributes, content }: SvgNode): VNode {
  return h(tag, attributes, typeof content === 'string' ? content : content.map(toVNode))
}

/** Shows a drawing from the core. It is redrawn only when given another array. */
export const SvgLayer: FunctionalComponent<{ nodes: readonly SvgNode[] }> = ({ nodes }) =>
  h('g', nodes.map(toVNode))
SvgLayer.props = ['nodes']

/** The same for a drawing that is whole: an image, or a page. */
export const Drawing: FunctionalComponent<{ node: SvgNode }> = ({ node }) => toVNode(node)
Drawing.props = ['node']
