// A vector that lies in large pages once it is large. Filling it then takes a few page faults, not thousands.
#pragma once

#include <new>
#include <vector>

#include "common/os/process.h"

namespace wordgrid {

template <class Item>
class LargePageAllocator {
 public:
  using value_type = Item;  // NOLINT(readability-identifier-naming)

  bool operator==(const LargePageAllocator&) const = default;

  Item* allocate(size_t count) {
    const size_t alignment = alignment_for(count);
    const size_t size = (count * sizeof(Item) + alignment - 1) / alignment * alignment;
    void* const items = operator new (size, std::align_val_t{alignment});
    common::os::prefer_large_pages(static_cast<char*>(items), size);
    return static_cast<Item*>(items);
  }

  void deallocate(Item* items, size_t count) {
    operator delete (items, std::align_val_t{alignment_for(count)});
  }

 private:
  static size_t alignment_for(size_t count) {
    return 2 * count * sizeof(Item) >= common::os::large_page ? common::os::large_page
                                                              : alignof(std::max_align_t);
  }
};

template <class Item>
using LargeVector = std::vector<Item, LargePageAllocator<Item>>;

}  // namespace wordgrid
