#include "wordgrid/entry.h"

#include "wordgrid/input/contest_text.h"
#include "wordgrid/output/entry_answer.h"
#include "wordgrid/output/snapshot_schedule.h"
#include "wordgrid/search/solver.h"

namespace wordgrid {

int run_entry() {
  const common::os::EntryFile input = common::os::entry_input();
  const common::os::EntryFile words("words.txt", "rb");
  const common::os::EntryFile output = common::os::entry_output(input);
  const Grid grid = read_contest_grid(ContestText(input));
  ContestText dictionary(words);
  EntryAnswer answer(output);
  SnapshotSchedule schedule;
  Solver solver(
      grid, {3, false, common::use_avx2()},
      [&](const Find& find) { answer.pending.add(dictionary.encoded(find.spelling)); },
      [&](const SearchStatus& status) {
        if (status.only_hard_words_left) answer.pending.stop_holding();
        if (schedule.is_due(answer.pending.ready_bytes()) || status.long_search_ahead) answer.publish();
      });
  while (dictionary.read_block(solver.bytes_wanted())) solver.search(dictionary.block());
  solver.finish();
  answer.pending.stop_holding();
  answer.publish();
  return 0;
}

}  // namespace wordgrid
