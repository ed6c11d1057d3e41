#include "wordgrid/answer.h"

#include <algorithm>
#include <atomic>

#include "common/signals.h"

namespace wordgrid {
namespace {

std::atomic<Answer*> current_answer = nullptr;
std::atomic<bool> answer_is_changing = false;
std::atomic<int> deferred_signal = 0;

}  // namespace

Answer::Answer(const common::OutputFile& file, bool will_reorder)
    : file_(file), snapshots_(file), withheld_(will_reorder && !snapshots_.can_rewrite()) {
  current_answer = this;
  common::handle_stop_signals(on_stop_signal);
}

Answer::~Answer() { current_answer = nullptr; }

// The handler itself writes what is pending, so the answer does not wait for the search to notice.
void Answer::on_stop_signal(int number) {
  if (Answer* const answer = current_answer; answer != nullptr) {
    answer->snapshots_.stop_waiting();
    if (answer_is_changing) {
      deferred_signal = number;
      return;
    }
    answer_is_changing = true;
    answer->snapshots_.extend_to(answer->lines_);
  }
  common::die_of(number);
}

// Holds a stop signal back until `change` is done. Unlike a signal mask, this costs no system call.
template <class Change>
void Answer::without_interruption(Change change) {
  const auto set_changing = [](bool changing) {
    std::atomic_signal_fence(std::memory_order_seq_cst);
    answer_is_changing.store(changing, std::memory_order_relaxed);
    std::atomic_signal_fence(std::memory_order_seq_cst);
  };
  set_changing(true);
  const int error = change();
  set_changing(false);
  if (deferred_signal != 0) on_stop_signal(deferred_signal);
  if (error != 0) file_.fail(error);
}

void Answer::reserve(size_t bytes) {
  without_interruption([&] {
    lines_.reserve(bytes);
    return 0;
  });
}

void Answer::add(std::string_view line) {
  without_interruption([&] {
    lines_ += line;
    lines_ += '\n';
    return 0;
  });
}

void Answer::publish() {
  if (withheld_ || published_ == lines_.size()) return;
  common::show_progress("");
  without_interruption([&] { return snapshots_.extend_to(lines_); });
  published_ = lines_.size();
}

// Doubling the time between snapshots keeps their total cost near that of writing the answer twice.
void Answer::publish_if_due(double now) {
  constexpr double longest_wait = 0.5;
  if (now < next_due_ || published_ == lines_.size()) return;
  publish();
  next_due_ = now + std::min(now, longest_wait);
}

void Answer::publish_reordered(std::string_view lines) {
  common::show_progress("");
  without_interruption([&] {
    const int error = snapshots_.rewrite(lines);
    // The file no longer follows `lines_`, so a stop signal must not add to it.
    current_answer = nullptr;
    return error;
  });
}

}  // namespace wordgrid
