// An allocator for large tables that are read at random. On small pages, finding an entry's page
// costs as much as fetching the entry.
#pragma once

#include <cstddef>
#include <new>
#include <type_traits>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace yomi {

template <class Value>
struct LargePages {
  using value_type = Value;
  // Or some libraries would want values that can be moved one by one.
  using propagate_on_container_move_assignment = std::true_type;

  // The largest of the small pages. Electron's allocator aborts if asked to align to a large one.
  static constexpr std::align_val_t kPage{64 << 10};

  static Value* allocate(std::size_t count) {
    void* const memory = ::operator new(count * sizeof(Value), kPage);
#ifdef __linux__
    madvise(memory, count * sizeof(Value), MADV_HUGEPAGE);  // a wish, which may be refused
#endif
    return static_cast<Value*>(memory);
  }

  static void deallocate(Value* values, std::size_t /*count*/) { ::operator delete(values, kPage); }

  bool operator==(const LargePages&) const = default;
};

}  // namespace yomi
