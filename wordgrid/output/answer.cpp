#include "wordgrid/output/answer.h"

namespace wordgrid {

void Answer::add_line(std::string_view line) {
  assert(ranked_.size() == 0);
  stop_holding();
  pending_.add(line);
}

void Answer::publish() {
  // A write that was broken off may have passed on some of the lines, and none may come twice.
  if (std::exchange(is_writing_, true)) return;
  file_.append(pending_.ready());
  pending_.drop_ready();
  is_writing_ = false;
}

void Answer::finish(bool is_in_haste) {
  // The best words of an unfinished board are not known yet, so --top drops none of them.
  release_words({is_in_haste ? Order::as_found : arrangement_.order});
  publish();
}

void Answer::release_words(const Arrangement& arrangement) {
  stop_holding();
  ranked_.arrange(arrangement);
  for (size_t i = 0; i < ranked_.size(); ++i) pending_.add(ranked_.line(i));
  ranked_.clear();
}

}  // namespace wordgrid
