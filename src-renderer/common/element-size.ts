import { type Ref, reactive, watch } from 'vue'

export interface Size {
  readonly width: number
  readonly height: number
}

export function useElementSize(element: Readonly<Ref<Element | null>>): Size {
  const size = reactive({ width: 0, height: 0 })
  watch(element, (current, _, onCleanup) => {
    if (!current) return
    const observer = new ResizeObserver(() =>
      Object.assign(size, { width: current.clientWidth, height: current.clientHeight }),
    )
    observer.observe(current)
    onCleanup(() => observer.disconnect())
  })
  return size
}
