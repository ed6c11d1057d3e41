// The lines found so far, on their way to the output.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "wordgrid/output/snapshot_file.h"
#include "wordgrid/output/word_order.h"

namespace wordgrid {

class Answer {
 public:
  Answer(const common::OutputFile& file, Order order);

  // `line` is what the output gets for the word `spelling`, without the line's end.
  void add(std::string_view spelling, std::string_view line);
  bool has_pending() const { return !pending_.empty(); }

  // Writes what is pending, unless it is to be sorted and the output could not take it back.
  void publish();
  // Writes what is pending, in no order, for a run that has no time to sort.
  void publish_in_haste();
  // Writes what is pending, and sorts the output if that was asked for.
  void finish();

 private:
  SnapshotFile file_;
  std::string pending_;
  std::optional<SortedLines> sorted_;
};

}  // namespace wordgrid
