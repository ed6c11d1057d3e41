// The lines found so far, and when they reach the output: on a schedule, on request, and on a stop signal.
#pragma once

#include <string>
#include <string_view>

#include "wordgrid/snapshot_file.h"

namespace wordgrid {

// Takes over the process's stop signals, so there can be only one at a time.
class Answer {
 public:
  // With `will_reorder`, an output that cannot be rewritten gets nothing before the end or a stop signal.
  Answer(const common::OutputFile& file, bool will_reorder);
  Answer(const Answer&) = delete;
  Answer& operator=(const Answer&) = delete;
  ~Answer();

  // Room that stays untouched costs nothing, while growing copies the lines to fresh pages.
  void reserve(size_t bytes);
  // Takes the line without its end.
  void add(std::string_view line);
  std::string_view lines() const { return lines_; }

  void publish();
  // `now` is in seconds since the start of the run.
  void publish_if_due(double now);
  // Ends the answer with the same lines in another order.
  void publish_reordered(std::string_view lines);

 private:
  static void on_stop_signal(int number);
  template <class Change>
  void without_interruption(Change change);

  const common::OutputFile& file_;
  SnapshotFile snapshots_;
  bool withheld_;
  std::string lines_;
  size_t published_ = 0;
  double next_due_ = 0.002;
};

}  // namespace wordgrid
